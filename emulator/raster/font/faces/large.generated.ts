// Made by `npm run fonts`. The glyphs are under the SIL Open Font License 1.1: see docs/licenses/.
export default `w 5 0
1 4 b 2 2 2 2 2 2 2 2 0 2 2
1 4 b 5 5 5
1 8 b 14 14 14 3i k k k 1r a a a
1 8 b 8 1q 21 9 9 1q 20 20 21 1q 8
1 a a 7a 3t 21 12 g 5k 84 82 5d
1 8 b c i i i a 4 a 29 x 2a c
1 4 b 2 2 2
1 4 b 4 2 2 1 1 1 1 1 2 2 4
1 4 b 1 2 2 4 4 4 4 4 2 2 1
1 6 9 4 l e 4 e l 4
1 8 9 8 8 8 3j 8 8 8
1 4 1 2 1
1 6 6 v
1 4 1 2
1 6 b g g 8 8 4 4 4 2 2 1 1
1 8 b s y 1t 1t 1t 1t 1t 1t 1t y s
1 6 b 4 6 4 4 4 4 4 4 4 4 e
1 8 b s y 1t 1s w o 4 2 1 1 3j
1 8 b s y 1t 1s w s w 1s 1t y s
1 8 b 1c 14 14 10 10 y y x 3j w w
1 8 b 3j 1 1 1 t z 1s 1s 1t y s
1 8 b o 4 2 2 t z 1t 1t 1t y s
1 8 b 3j 1s 1s w w g g 8 8 4 4
1 8 b s y 1t 1t y s y 1t 1t y s
1 8 b s y 1t 1t 1t 2q 2k w w g c
1 4 8 2 2 0 0 2 2
1 4 8 2 2 0 0 2 1
1 5 9 8 4 2 1 2 4 8
1 6 7 v 0 0 v
1 5 9 1 2 4 8 4 2 1
1 6 b e h h g 8 4 4 4 0 4 4
1 a a 3g 3m 8p 85 85 51 2x 2 70
1 8 b 8 k k k y y y 1q 1t 1t 1t
1 8 b v x 1t 1t x v x 1t 1t x v
1 9 b 1o 1u 3l 1 1 1 1 1 3l 1u 1o
1 8 b v x 1t 1t 1t 1t 1t 1t 1t x v
1 7 b 1r 1 1 1 1 1r 1 1 1 1 1r
1 7 b 1r 1 1 1 1 1r 1 1 1 1 1
1 9 b 1o 1u 3l 1 1 6p 3l 3l 3l 1u 1o
1 8 b 1t 1t 1t 1t 1t 3j 1t 1t 1t 1t 1t
1 4 b 7 2 2 2 2 2 2 2 2 2 7
1 7 b w w w w w w w w x i c
1 8 b 1t x h 9 5 3 5 9 h x 1t
1 7 b 1 1 1 1 1 1 1 1 1 1 1r
1 a b 75 ar ar 91 91 91 89 89 89 7l 7l
1 8 b 1t 1v 1v 1x 1x 21 29 29 2p 2p 1t
1 9 b 1o 1u 3l 3l 3l 3l 3l 3l 3l 1u 1o
1 8 b v x 1t 1t 1t x v 1 1 1 1
1 9 b 1o 1u 3l 3l 3l 3l 3l 41 4h 1u 58
1 8 b v x 1t 1t 1t x v 9 h x 1t
1 8 b s y 1t 1 2 s w 1s 1t y s
1 8 b 3j 8 8 8 8 8 8 8 8 8 8
1 9 b 3l 3l 3l 3l 3l 3l 3l 3l 3l 1u 1o
1 8 b 1t 1t 1t y y y k k k 8 8
1 a b 7l 7l 7l 7l 4q 4q 4q 4q 1w 1w 1w
1 8 b 1t y y k k 8 k k y y 1t
1 8 b 1t 1t y y k k 8 8 8 8 8
1 7 b 1r g g 8 8 4 4 2 2 1 1r
1 4 b 7 1 1 1 1 1 1 1 1 1 7
1 6 b 1 1 2 2 4 4 4 8 8 g g
1 4 b 7 4 4 4 4 4 4 4 4 4 7
1 6 b 4 a h
1 8 1 3j
1 4 b 1 2 4
1 7 8 u x w 1o y x 1d 1a
1 8 b 1 1 1 t z 1t 1t 1t 1t z t
1 7 8 s y 1 1 1 1 y s
1 8 b 1s 1s 1s 2k 2q 1t 1t 1t 1t 2q 2k
1 8 8 s y 1t 3j 1 1t y s
1 6 b o 4 4 v 4 4 4 4 4 4 4
1 8 8 2k 2q 1t 1t 1t 2q 2k 1t y s
1 7 b 1 1 1 t z x x x x x x
1 4 a 2 0 2 2 2 2 2 2 2 2
1 6 a 8 0 8 8 8 8 8 8 8 8 9 6
1 7 b 1 1 1 x h 9 7 5 9 h x
1 4 b 2 2 2 2 2 2 2 2 2 2 2
1 a 8 5p 8j 7l 7l 7l 7l 7l 7l
1 7 8 t z x x x x x x
1 8 8 s y 1t 1t 1t 1t y s
1 8 8 t z 1t 1t 1t 1t z t 1 1
1 8 8 2k 2q 1t 1t 1t 1t 2q 2k 1s 1s
1 6 8 d j 1 1 1 1 1 1
1 7 8 u x 1 6 o w x u
1 6 a 2 2 v 2 2 2 2 2 i c
1 8 8 1t 1t 1t 1t 1t 1t 2q 2k
1 8 8 1t 1t y y k k 8 8
1 a 8 7l 7l 7l 4q 4q 4q 1w 1w
1 8 8 1t y k 8 8 k y 1t
1 8 8 1t 1t y y k k 8 8 4 3
1 7 8 1r w g 8 4 2 1 1r
1 5 b c 2 2 2 2 1 2 2 2 2 c
1 4 b 2 2 2 2 2 2 2 2 2 2 2
1 5 b 3 4 4 4 4 8 4 4 4 4 3
1 8 7 6 21 1c
y 5 0
1 4 8 2 2 0 2 2 2 2 2 2 2 2
1 8 b 8 8 1o 22 9 9 9 22 1o 8 8
1 9 b 34 3s 4 4 4 3j 4 4 4 2 73
1 8 9 2l y 1t 1t 1t y 2l
1 8 b 1t 1t y y k 3j 8 3j 8 8 8
1 4 b 2 2 2 2 2 0 2 2 2 2 2
1 6 b e h 1 e h h h e g h e
1 5 b 5
1 c b 6w 78 he w9 sl sl sl w9 he 78 6w
1 5 c 7 8 e 9 e 0 f
1 7 8 10 i 9 i 10
1 9 6 73 3k 3k 3k 3k 3k
2 a c 3g 3m 8t 91 8t 85 91 3m 3g
1 5 b f
1 5 b 2 5 2
1 8 a 8 8 8 3j 8 8 8 0 3j
1 5 c 7 8 4 2 1 f
1 5 c 7 8 6 8 8 7
1 5 b 4 2
1 7 8 x x x x x x 1f 19 1 1
1 7 b 1q 1b 1b 1b 1a 14 14 14 14 14 14
1 4 6 2
1 5 2 2 4 3
1 4 c 2 3 2 2 2 7
1 5 c 6 9 9 9 6 0 f
1 7 8 9 i 10 i 9
1 c b 6 ec 78 3o g4 mc i8 g8 1j8 ea e8
1 c b 6 ec 78 3o 1w pw sw eg 78 3m 1hc
1 c b 7 eg 7a 3s g8 mf i8 g8 1j8 ea e8
1 6 8 4 4 0 4 4 4 2 1 h h e
1 8 e 4 8 0 8 k k k y y y 1q 1t 1t 1t
1 8 e g 8 0 8 k k k y y y 1q 1t 1t 1t
1 8 e 8 k 0 8 k k k y y y 1q 1t 1t 1t
1 8 e 24 1e 0 8 k k k y y y 1q 1t 1t 1t
1 8 d k 0 8 k k k y y y 1q 1t 1t 1t
1 8 e 8 k 8 8 k k k y y y 1q 1t 1t 1t
1 a b e0 k k k i du i u h h dt
1 9 b 1o 1u 3l 1 1 1 1 1 3l 1u 1o g c
1 7 e 4 8 0 1r 1 1 1 1 1r 1 1 1 1 1r
1 7 e 8 4 0 1r 1 1 1 1 1r 1 1 1 1 1r
1 7 e 8 k 0 1r 1 1 1 1 1r 1 1 1 1 1r
1 8 d k 0 1r 1 1 1 1 1r 1 1 1 1 1r
1 4 e 1 2 0 7 2 2 2 2 2 2 2 2 2 7
1 4 e 4 2 0 7 2 2 2 2 2 2 2 2 2 7
1 4 e 2 5 0 7 2 2 2 2 2 2 2 2 2 7
1 4 d 5 0 7 2 2 2 2 2 2 2 2 2 7
1 a b 3g 3o 78 78 78 7z 78 78 78 3o 3g
1 8 e 24 1e 0 1t 1v 1v 1x 1x 21 29 29 2p 2p 1t
1 9 e 8 g 0 1o 1u 3l 3l 3l 3l 3l 3l 3l 1u 1o
1 9 e g 8 0 1o 1u 3l 3l 3l 3l 3l 3l 3l 1u 1o
1 9 e g 14 0 1o 1u 3l 3l 3l 3l 3l 3l 3l 1u 1o
1 9 e 24 1e 0 1o 1u 3l 3l 3l 3l 3l 3l 3l 1u 1o
1 9 d 10 0 1o 1u 3l 3l 3l 3l 3l 3l 3l 1u 1o
1 8 9 1t y k 8 k y 1t
1 a b 1k 90 3m 5e 4i 42 3u 3q 3m 1x 1k
1 9 e 8 g 0 3l 3l 3l 3l 3l 3l 3l 3l 3l 1u 1o
1 9 e g 8 0 3l 3l 3l 3l 3l 3l 3l 3l 3l 1u 1o
1 9 e g 14 0 3l 3l 3l 3l 3l 3l 3l 3l 3l 1u 1o
1 9 d 10 0 3l 3l 3l 3l 3l 3l 3l 3l 3l 1u 1o
1 8 e g 8 0 1t 1t y y k k 8 8 8 8 8
1 8 b 1 1 v x 1t 1t x v 1 1 1
1 8 b s y 1t 1t x t x 1t 1t x t
1 7 b 4 8 0 u x w 1o y x 1d 1a
1 7 b 8 4 0 u x w 1o y x 1d 1a
1 7 b 8 k 0 u x w 1o y x 1d 1a
1 7 b 12 p 0 u x w 1o y x 1d 1a
1 7 a i 0 u x w 1o y x 1d 1a
1 7 c 8 k 8 0 u x w 1o y x 1d 1a
1 a 8 6m 7l 7k e4 i h 7l 6m
1 7 8 s y 1 1 1 1 y s g c
1 8 b 4 8 0 s y 1t 3j 1 1t y s
1 8 b g 8 0 s y 1t 3j 1 1t y s
1 8 b 8 k 0 s y 1t 3j 1 1t y s
1 8 a k 0 s y 1t 3j 1 1t y s
1 4 b 1 2 0 2 2 2 2 2 2 2 2
1 4 b 4 2 0 2 2 2 2 2 2 2 2
1 4 b 2 5 0 2 2 2 2 2 2 2 2
1 4 a 5 0 2 2 2 2 2 2 2 2
1 8 b 12 o 10 1s 2k 2q 1t 1t 1t y s
1 7 b 12 p 0 t z x x x x x x
1 8 b 4 8 0 s y 1t 1t 1t 1t y s
1 8 b g 8 0 s y 1t 1t 1t 1t y s
1 8 b 8 k 0 s y 1t 1t 1t 1t y s
1 8 b 18 i 0 s y 1t 1t 1t 1t y s
1 8 a k 0 s y 1t 1t 1t 1t y s
1 8 9 8 0 0 3j 0 0 8
1 8 8 2k y 29 21 21 1x y t
1 8 b 4 8 0 1t 1t 1t 1t 1t 1t 2q 2k
1 8 b g 8 0 1t 1t 1t 1t 1t 1t 2q 2k
1 8 b 8 k 0 1t 1t 1t 1t 1t 1t 2q 2k
1 8 a k 0 1t 1t 1t 1t 1t 1t 2q 2k
1 8 b g 8 0 1t 1t y y k k 8 8 4 3
1 7 a 1 1 t z 1t 1t 1t 1t z t 1 1
1 8 a k 0 1t 1t y y k k 8 8 4 3
1 8 d 1q 0 8 k k k y y y 1q 1t 1t 1t
1 7 a u 0 u x w 1o y x 1d 1a
1 8 e 10 o 0 8 k k k y y y 1q 1t 1t 1t
1 7 b i c 0 u x w 1o y x 1d 1a
1 8 b 8 k k k y y y 1q 1t 1t 1t w 5c
1 7 8 u x w 1o y x 1d 1a g 2o
1 9 e g 8 0 1o 1u 3l 1 1 1 1 1 3l 1u 1o
1 7 b g 8 0 s y 1 1 1 1 y s
1 9 e g 14 0 1o 1u 3l 1 1 1 1 1 3l 1u 1o
1 7 b 8 k 0 s y 1 1 1 1 y s
1 9 d g 0 1o 1u 3l 1 1 1 1 1 3l 1u 1o
1 7 a 8 0 s y 1 1 1 1 y s
1 9 e 14 g 0 1o 1u 3l 1 1 1 1 1 3l 1u 1o
1 7 b k 8 0 s y 1 1 1 1 y s
1 8 e k 8 0 v x 1t 1t 1t 1t 1t 1t 1t x v
1 8 e 4g 1s 0 1s 1s 1s 2k 2q 1t 1t 1t 1t 2q 2k
1 a b 3g 3o 78 78 78 7z 78 78 78 3o 3g
1 a b 1s ds 1s 2k 2q 1t 1t 1t 1t 2q 2k
1 7 d u 0 1r 1 1 1 1 1r 1 1 1 1 1r
1 8 a 1q 0 s y 1t 3j 1 1t y s
1 7 e i c 0 1r 1 1 1 1 1r 1 1 1 1 1r
1 8 b 10 o 0 s y 1t 3j 1 1t y s
1 7 d 8 0 1r 1 1 1 1 1r 1 1 1 1 1r
1 8 a 8 0 s y 1t 3j 1 1t y s
1 7 b 1r 1 1 1 1 1r 1 1 1 1 1r 4 o
1 8 8 s y 1t 3j 1 1t y s 4 o
1 7 e k 8 0 1r 1 1 1 1 1r 1 1 1 1 1r
1 8 b k 8 0 s y 1t 3j 1 1t y s
1 9 e g 14 0 1o 1u 3l 1 1 6p 3l 3l 3l 1u 1o
1 8 b 8 k 0 2k 2q 1t 1t 1t 2q 2k 1t y s
1 9 e 10 o 0 1o 1u 3l 1 1 6p 3l 3l 3l 1u 1o
1 8 b 10 o 0 2k 2q 1t 1t 1t 2q 2k 1t y s
1 9 d g 0 1o 1u 3l 1 1 6p 3l 3l 3l 1u 1o
1 8 a 8 0 2k 2q 1t 1t 1t 2q 2k 1t y s
1 9 b 1o 1u 3l 1 1 6p 3l 3l 3l 1u 1o g 8
1 8 b g 8 0 2k 2q 1t 1t 1t 2q 2k 1t y s
1 8 d 8 k 1t 1t 1t 1t 1t 3j 1t 1t 1t 1t 1t
1 8 e 2 5 0 2 2 2 1m 1y 1u 1u 1u 1u 1u 1u
1 a b 3m 3m e7 3m 3m 72 3m 3m 3m 3m 3m
1 9 b 4 v 4 38 3w 3o 3o 3o 3o 3o 3o
1 4 e a 5 0 7 2 2 2 2 2 2 2 2 2 7
1 4 b a 5 0 2 2 2 2 2 2 2 2
1 4 d 7 0 7 2 2 2 2 2 2 2 2 2 7
1 4 a 7 0 2 2 2 2 2 2 2 2
1 4 e 9 6 0 7 2 2 2 2 2 2 2 2 2 7
1 4 b 9 6 0 2 2 2 2 2 2 2 2
1 4 b 7 2 2 2 2 2 2 2 2 2 7 2 c
1 4 b 2 2 0 2 2 2 2 2 2 2 2 1 6
1 4 d 2 0 7 2 2 2 2 2 2 2 2 2 7
1 4 8 2 2 2 2 2 2 2 2
1 b b ea ea ea ea ea ea ea ea eq 82 5e
1 7 a i 0 i i i i i i i i g e
1 7 e w 28 0 w w w w w w w w x i c
1 6 b 8 k 0 8 8 8 8 8 8 8 8 9 6
1 8 b 1t x h 9 5 3 5 9 h x 1t 8 4
1 7 b 1 1 1 x h 9 7 5 9 h x 8 4
1 7 8 x h 9 7 5 9 h x
1 7 e 2 1 0 1 1 1 1 1 1 1 1 1 1 1r
1 4 e 4 2 0 2 2 2 2 2 2 2 2 2 2 2
1 7 b 1 1 1 1 1 1 1 1 1 1 1r 8 4
1 4 b 2 2 2 2 2 2 2 2 2 2 2 4 2
1 8 e 5 2 0 2 2 2 2 2 2 2 2 2 2 3i
1 4 e 5 2 0 2 2 2 2 2 2 2 2 2 2 2
1 7 b 1 1 1 1 1 9 1 1 1 1 1r
1 5 b 2 2 2 2 2 a 2 2 2 2 2
1 9 b 4 4 4 k c 4 6 5 4 4 70
1 6 b 4 4 4 k c 4 6 5 4 4 4
1 8 e g 8 0 1t 1v 1v 1x 1x 21 29 29 2p 2p 1t
1 7 b 8 4 0 t z x x x x x x
1 8 b 1t 1v 1v 1x 1x 21 29 29 2p 2p 1t 8 4
1 7 8 t z x x x x x x 8 4
1 8 d k 8 1t 1v 1v 1x 1x 21 29 29 2p 2p 1t
1 7 b k 8 0 t z x x x x x x
1 7 b 2 1 0 t z x x x x x x
1 8 b 1t 1v 1v 1x 1x 21 29 29 2p 2p 1t 1s 1c
1 7 8 t z x x x x x x w o
1 9 d 1o 0 1o 1u 3l 3l 3l 3l 3l 3l 3l 1u 1o
1 8 a s 0 s y 1t 1t 1t 1t y s
1 9 e 10 o 0 1o 1u 3l 3l 3l 3l 3l 3l 3l 1u 1o
1 8 b 10 o 0 s y 1t 1t 1t 1t y s
1 9 e 14 k 0 1o 1u 3l 3l 3l 3l 3l 3l 3l 1u 1o
1 8 b 14 k 0 s y 1t 1t 1t 1t y s
1 a b e4 i h h h dt h h h i e4
1 a 8 6m 7l 7l dt h h 7l 6m
1 8 e 8 4 0 v x 1t 1t 1t x v 9 h x 1t
1 6 b 4 2 0 d j 1 1 1 1 1 1
1 8 b v x 1t 1t 1t x v 9 h x 1t 8 4
1 6 8 d j 1 1 1 1 1 1 4 2
1 8 e k 8 0 v x 1t 1t 1t x v 9 h x 1t
1 6 b a 4 0 d j 1 1 1 1 1 1
1 8 e g 8 0 s y 1t 1 2 s w 1s 1t y s
1 7 b 8 4 0 u x 1 6 o w x u
1 8 e 8 k 0 s y 1t 1 2 s w 1s 1t y s
1 7 b 8 k 0 u x 1 6 o w x u
1 8 b s y 1t 1 2 s w 1s 1t y s g c
1 7 8 u x 1 6 o w x u 8 6
1 8 e k 8 0 s y 1t 1 2 s w 1s 1t y s
1 7 b k 8 0 u x 1 6 o w x u
1 8 b 3j 8 8 8 8 8 8 8 8 8 8 g c
1 6 a 2 2 v 2 2 2 2 2 i c 8 6
1 8 e k 8 0 3j 8 8 8 8 8 8 8 8 8 8
1 6 d 5 2 0 2 2 v 2 2 2 2 2 i c
1 8 b 3j 8 8 8 8 1q 8 8 8 8 8
1 6 a 2 2 v 2 2 v 2 2 i c
1 9 e 24 1e 0 3l 3l 3l 3l 3l 3l 3l 3l 3l 1u 1o
1 8 b 18 i 0 1t 1t 1t 1t 1t 1t 2q 2k
1 9 d 1o 0 3l 3l 3l 3l 3l 3l 3l 3l 3l 1u 1o
1 8 a s 0 1t 1t 1t 1t 1t 1t 2q 2k
1 9 e 10 o 0 3l 3l 3l 3l 3l 3l 3l 3l 3l 1u 1o
1 8 b 10 o 0 1t 1t 1t 1t 1t 1t 2q 2k
1 9 e g 14 g 3l 3l 3l 3l 3l 3l 3l 3l 3l 1u 1o
1 8 b 8 k 8 1t 1t 1t 1t 1t 1t 2q 2k
1 8 e 14 k 0 1t 1t 1t 1t 1t 1t 1t 1t 1t y s
1 8 b 14 k 0 1t 1t 1t 1t 1t 1t 2q 2k
1 8 b 1t 1t 1t 1t 1t 1t 1t 1t 1t y s 4 o
1 8 8 1t 1t 1t 1t 1t 1t 2q 2k w 5c
1 a e g 14 0 7l 7l 7l 7l 4q 4q 4q 4q 1w 1w 1w
1 a b g 14 0 7l 7l 7l 4q 4q 4q 1w 1w
1 8 e 8 k 0 1t 1t y y k k 8 8 8 8 8
1 8 b 8 k 0 1t 1t y y k k 8 8 4 3
1 8 d k 0 1t 1t y y k k 8 8 8 8 8
1 7 e 8 4 0 1r g g 8 8 4 4 2 2 1 1r
1 7 b 8 4 0 1r w g 8 4 2 1 1r
1 7 d 8 0 1r g g 8 8 4 4 2 2 1 1r
1 7 a 8 0 1r w g 8 4 2 1 1r
1 7 e k 8 0 1r g g 8 8 4 4 2 2 1 1r
1 7 b k 8 0 1r w g 8 4 2 1 1r
1 4 b 6 1 1 1 1 1 1 1 1 1 1
49 8 b s y 1t 1 2 s w 1s 1t y s 0 8 4
1 7 8 u x 1 6 o w x u 0 8 4
1 8 b 3j 8 8 8 8 8 8 8 8 8 8 0 8 4
1 6 a 2 2 v 2 2 2 2 2 i c 0 8 4
a1 3 b 2 1
1 7 b 8 11
1 9 b i 16 15 14 1w 1w 1w 3g 3m 3m 3m
1 4 6 2
1 a b e2 a 9 8 8 e0 8 8 8 8 e0
1 b b ei ei eh eg eg s8 eg eg eg eg eg
1 7 b 1m i h g g g g g g g 1k
2 c b de eq sp so so so so so so eo dc
2 b b ei ei 7l 7k 4g 4g 1s 1s 1s 1s 1s
1 c b de eq sp so so so so eo 80 80 1fc
1 7 b 8 11 0 4 4 4 4 4 4 4 o
1 8 b 8 k k k y y y 1q 1t 1t 1t
1 8 b v x 1t 1t x v x 1t 1t x v
1 7 b 1r 1 1 1 1 1 1 1 1 1 1
1 8 b 8 k k k y y y y 1t 1t 3j
1 7 b 1r 1 1 1 1 1r 1 1 1 1 1r
1 7 b 1r g g 8 8 4 4 2 2 1 1r
1 8 b 1t 1t 1t 1t 1t 3j 1t 1t 1t 1t 1t
1 9 b 1o 1u 3l 3l 3l 59 3l 3l 3l 1u 1o
1 4 b 7 2 2 2 2 2 2 2 2 2 7
1 8 b 1t x h 9 5 3 5 9 h x 1t
1 8 b 8 k k k y y y y 1t 1t 1t
1 a b 75 ar ar 91 91 91 89 89 89 7l 7l
1 8 b 1t 1v 1v 1x 1x 21 29 29 2p 2p 1t
1 8 b 3j 0 0 0 0 1q 0 0 0 0 3j
1 9 b 1o 1u 3l 3l 3l 3l 3l 3l 3l 1u 1o
1 8 b 3j 1t 1t 1t 1t 1t 1t 1t 1t 1t 1t
1 8 b v x 1t 1t 1t x v 1 1 1 1
2 8 b 3j 1 2 4 8 g 8 4 2 1 3j
1 8 b 3j 8 8 8 8 8 8 8 8 8 8
1 8 b 1t 1t y y k k 8 8 8 8 8
1 a b g 3g 42 7l 7l 7l 7l 7l 42 3g g
1 8 b 1t y y k k 8 k k y y 1t
1 8 b 21 21 21 21 21 21 16 s 8 8 8
1 9 b 1o 1u 3l 3l 3l 3l 3l 1u 10 10 6f
1 4 d 5 0 7 2 2 2 2 2 2 2 2 2 7
1 8 d k 0 1t 1t y y k k 8 8 8 8 8
1 9 b g 8 0 4c 4i 1t 1t 1t 1t 2q 4c
1 7 b 8 4 0 u x 1 e 1 1 x u
1 8 b g 8 0 1l 1y 1u 1u 1u 1u 1u 1u 1s 1s
1 4 b 2 1 0 1 1 1 1 1 1 1 6
1 9 b w 44 0 3n 3o 3o 3o 3o 3o 20 1c
1 9 8 4c 4i 1t 1t 1t 1t 2q 4c
1 8 b s y 1t 1t x t x 1t 1t z t 1 1
1 8 8 1t 1t y y k k 8 8 8 8
1 8 b s y 2 s y 1t 1t 1t 1t y s
1 7 8 u x 1 e 1 1 x u
1 7 b 1r w g 8 4 2 2 1 1 u w w o
1 8 8 1l 1y 1u 1u 1u 1u 1u 1u 1s 1s
1 8 b s y 1t 1t 1t 3j 1t 1t 1t y s
1 4 8 1 1 1 1 1 1 1 6
1 7 8 x h 9 7 5 9 h x
1 9 b 6 8 8 8 k k k y y x 5d
1 8 8 x x x x x x 1f 25 1 1
1 9 8 3n 3o 3o 1w 20 14 14 g
1 7 b 1r 2 1 1 1q 4 2 1 1 u w w o
1 8 8 s y 1t 1t 1t 1t y s
1 9 8 72 11 10 10 10 10 10 5g
1 8 8 s y 1t 1t 1t 1t z t 1 1
1 8 8 s y 1t 1 1 2 s w w o
1 9 8 70 y 1t 1t 1t 1t y s
1 8 8 3i 9 8 8 8 8 8 1c
1 9 8 3n 3o 3o 3o 3o 3o 20 1c
1 a 8 2s 42 7l 7l 7l 7l 42 3g g g
1 8 8 1v 10 k 8 8 k i 2p
1 9 8 41 42 42 42 42 42 2c 1k g g
1 a 8 1w 3m 75 7l 7l 7l 42 30
1 5 a 5 0 2 2 2 2 2 2 2 c
1 9 a 14 0 3n 3o 3o 3o 3o 3o 20 1c
1 8 b g 8 0 s y 1t 1t 1t 1t y s
1 9 b w g 0 3n 3o 3o 3o 3o 3o 20 1c
1 a b w g 0 1w 3m 75 7l 7l 7l 42 30
1e 7 e 4 8 0 1r 1 1 1 1 1r 1 1 1 1 1r
1 7 d k 0 1r 1 1 1 1 1r 1 1 1 1 1r
1 a b 3j 8 8 8 6g 7s 7c 7c 7c 7c 5k
1 7 e 8 4 0 1r 1 1 1 1 1 1 1 1 1 1
1 9 b 1o 1u 3l 1 1 v 1 1 3l 1u 1o
1 8 b s y 1t 1 2 s w 1s 1t y s
1 4 b 7 2 2 2 2 2 2 2 2 2 7
1 4 d 5 0 7 2 2 2 2 2 2 2 2 2 7
1 7 b w w w w w w w w x i c
1 f b 70 3o 3o 3o 32c 39g 6f8 6f8 6f6 39e 329
1 e b 1t 1t 1t 1t 1kv 1mp 37l 37l 37l 1mp 1j5
1 a b 3j 8 8 8 6g 7s 7c 7c 7c 7c 7c
1 8 e g 8 0 1t x h 9 5 3 5 9 h x 1t
1 8 e 4 8 0 1t 2p 2p 29 29 21 1x 1x 1v 1v 1t
1 8 e 10 o 0 1t 1t y y k k 8 8 4 4 3
1 8 b 1t 1t 1t 1t 1t 1t 1t 1t 1t 1t 3j 8 8
1 8 b 8 k k k y y y 1q 1t 1t 1t
1 8 b 1r 1 1 1 1 v x 1t 1t x v
1 8 b v x 1t 1t x v x 1t 1t x v
1 7 b 1r 1 1 1 1 1 1 1 1 1 1
1 a b 6w 3s 3s 3s 3s 3s 3s 3o 3o 3m e7 75 75
1 7 b 1r 1 1 1 1 1r 1 1 1 1 1r
1 c b td f6 f6 84 4o 34 4o 84 f6 f6 td
1 9 b 1o 1u 3l 3k 1s 1k 1s 3k 3l 1u 1o
1 8 b 1t 2p 2p 29 29 21 1x 1x 1v 1v 1t
1 8 e 10 o 0 1t 2p 2p 29 29 21 1x 1x 1v 1v 1t
1 8 b 1t x h 9 5 3 5 9 h x 1t
1 9 b 70 3o 3o 3o 3o 3o 3o 3o 3m 3m 3l
1 a b 75 ar ar 91 91 91 89 89 89 7l 7l
1 8 b 1t 1t 1t 1t 1t 3j 1t 1t 1t 1t 1t
1 9 b 1o 1u 3l 3l 3l 3l 3l 3l 3l 1u 1o
1 8 b 3j 1t 1t 1t 1t 1t 1t 1t 1t 1t 1t
1 8 b v x 1t 1t 1t x v 1 1 1 1
1 9 b 1o 1u 3l 1 1 1 1 1 3l 1u 1o
1 8 b 3j 8 8 8 8 8 8 8 8 8 8
1 8 b 1t 1t y y k k 8 8 4 4 3
1 a b g 3g 42 7l 7l 7l 7l 7l 42 3g g
1 8 b 1t y y k k 8 k k y y 1t
1 8 b x x x x x x x x x x 3j 1s 1s
1 8 b 1t 1t 1t 1t 1t 2q 2k 1s 1s 1s 1s
1 a b 7l 7l 7l 7l 7l 7l 7l 7l 7l 7l e7
1 b b 7l 7l 7l 7l 7l 7l 7l 7l 7l 7l sf e8 e8
1 a b 7 4 4 4 3g 3o 78 78 78 3o 3g
1 a b 75 75 75 75 7z 81 8x 8x 8x 81 7z
1 8 b 1 1 1 1 v x 1t 1t 1t x v
1 9 b 1o 1u 3l 3k 3k 6w 3k 3k 3l 1u 1o
1 b b 69 7l eh eh eh en eh eh eh 7l 69
1 8 b 3g 1u 1t 1t 1t 1u 3g 20 1w 1u 1t
1 7 8 u x w 1o y x 1d 1a
1 8 b w s 2 t z 1t 1t 1t 1t y s
1 7 8 v x x v x x x v
1 6 8 v 1 1 1 1 1 1 1
1 9 8 3c 20 20 20 1w 1w 1u 73 3l 3l
1 8 8 s y 1t 3j 1 1t y s
1 a 8 7l 42 2c 1k 2c 42 42 7l
1 7 8 u x w s w w x u
1 7 8 x 1d 15 15 11 11 z x
1 7 b i c 0 x 1d 15 15 11 11 z x
1 7 8 x h 9 7 5 9 h x
1 8 8 3g 1w 1w 1w 1w 1w 1w 1v
1 8 8 1t 2r 2r 2d 2d 2d 21 21
1 7 8 x x x 1r x x x x
1 8 8 s y 1t 1t 1t 1t y s
1 7 8 1r x x x x x x x
1 8 8 t z 1t 1t 1t 1t z t 1 1
1 8 8 s y 1t 1 1 1t y s
1 8 8 3j 8 8 8 8 8 8 8
1 8 8 1t 1t y y k k 8 8 4 3
1 a a g g 3g 42 7l 7l 7l 7l 42 3g g g
1 8 8 1t y k 8 8 k y 1t
1 8 8 x x x x x x x 3j 1s 1s
1 7 8 x x x x 1d 1a w w
1 8 8 21 21 21 21 21 21 21 3j
1 9 8 21 21 21 21 21 21 21 73 3k 3k
1 9 8 7 4 4 3g 3o 3o 3o 3g
1 9 8 3l 3l 3l 4f 4h 4h 4h 4f
1 7 8 1 1 1 v x x x v
1 8 8 s y 1t 3c 1s 1t y s
1 b 8 69 7l eh en eh eh 7l 69
1 7 8 1q x x x 1q 10 y x
1 8 b 4 8 0 s y 1t 3j 1 1t y s
1 8 a k 0 s y 1t 3j 1 1t y s
1 8 b 2 2 f 2 1m 1y 1u 1u 1u 1u 1u 1s 1c
1 6 b 8 4 0 v 1 1 1 1 1 1 1
1 8 8 s y 1t v 1 1t y s
1 7 8 u x 1 6 o w x u
1 4 a 2 0 2 2 2 2 2 2 2 2
1 4 a 5 0 2 2 2 2 2 2 2 2
1 5 a 8 0 8 8 8 8 8 8 8 8 9 6
1 c 8 3g 1w 1w qs uc uc uc qr
1 b 8 x x x e7 f5 f5 f5 dd
1 8 b 2 2 f 2 1m 1y 1u 1u 1u 1u 1u
1 7 b 8 4 0 x h 9 7 5 9 h x
1 8 b 4 8 0 1t 2p 29 21 21 1x 1v 1t
1 8 b 10 o 0 1t 1t y y k k 8 8 4 3
1 8 8 1t 1t 1t 1t 1t 1t 1t 3j 8 8
1d 7 d w w 1r 1 1 1 1 1 1 1 1 1 1
1 6 a g g v 1 1 1 1 1 1 1
5fm 8 6 3j
1 a 6 e7
4 4 b 4 2 2
1 4 b 2 2 1
1 4 2 2 2 1
2 6 b k a a
1 6 b a a 5
1 6 2 a a 5
2 6 b 4 4 4 v 4 4 4 4 4 4 4
1 6 b 4 4 v 4 4 4 4 4 v 4 4
1 5 7 6 f f 6
4 7 1 l
a c a 7a 3t 21 12 g o8 wk wi o1
9 4 7 4 2 1 2 4
1 4 7 1 2 4 2 1
36 a b 6o 7c 4 3j 4 3j 4 4 7c 6o
2y c b h h j b7 gl gl gl gp gp gh 13l
c c b v3 1c4 11g uc
32 c 9 g 8 4 se 4 8 g
1 c a w 34 4o 84 w w w w w
1 c 9 1s 3k 74 se 74 3k 1s
1 c a w w w w w 84 4o 34 w
3j 8 6 3j
pa c b 1kv 1kv 1kv 1kv 1kv 1kv 1kv 1kv 1kv 1kv 1kv
1 c b 1kv sh sh sh sh sh sh sh sh sh 1kv
h c b w 34 34 6w 6w e4 e4 se se 1kv 1kv
4 c b 3 f 1r 73 sf 1kv sf 73 1r f 3
6 c b 1kv 1kv se se e4 e4 6w 6w 34 34 w
4 c b 16o 1hc 1k0 1ko 1ku 1kv 1ku 1ko 1k0 1hc 16o
b c b 34 b0 ea ea sh sh sh ea ea b0 34
4 c b 34 e4 se se 1kv 1kv 1kv se se e4 34
1i c b w w 34 34 1kv se e4 6w d8 b0 78
1 c b w w 28 28 1hr ea 78 4o 9g b0 78
2n c a pa 1jz 1kv 1kv 1kv se e4 6w 34 w`;

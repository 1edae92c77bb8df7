// Made by `npm run fonts`. The glyphs are under the SIL Open Font License 1.1: see docs/licenses/.
export default `w 4 0
1 4 9 2 2 2 2 2 2 0 2 2
1 4 9 5 5
1 8 9 14 14 3i k k k 1r a a
1 6 9 4 e l 5 e k l e 4
1 8 9 y 11 l i 8 10 2c 2a y
1 7 9 4 a a a 4 16 h h 1a
1 2 9 1 1
1 4 9 4 2 2 1 1 1 2 2 4
1 4 9 1 2 2 4 4 4 2 2 1
1 6 8 4 l e 4 e l 4
1 6 7 4 4 v 4 4
1 4 1 2 1
1 5 5 f
1 4 1 2
1 4 9 4 4 4 2 2 2 1 1 1
1 6 9 e h h h h h h h e
1 4 9 3 2 2 2 2 2 2 2 2
1 6 9 f g g g e 1 1 1 v
1 6 9 f g g g e g g g f
1 7 9 h h h h h 1q g g g
1 6 9 v 1 1 1 f g g g f
1 6 9 e 1 1 1 f h h h e
1 6 9 v g g 8 4 4 4 4 4
1 6 9 e h h h e h h h e
1 6 9 e h h h u g g g e
1 4 6 2 0 0 2
1 4 6 2 0 0 2 1
1 4 7 4 2 1 2 4
1 5 6 f 0 f
1 4 7 1 2 4 2 1
1 5 9 7 8 8 4 2 2 0 2 2
1 8 9 s y 2h 2d 2d 2d 1l 2 1o
1 6 9 4 4 a a a v h h h
1 6 9 f h h h f h h h f
1 6 9 u 1 1 1 1 1 1 1 u
1 6 9 f h h h h h h h f
1 5 9 f 1 1 1 f 1 1 1 f
1 5 9 f 1 1 1 f 1 1 1 1
1 6 9 u 1 1 1 t h h h e
1 6 9 h h h h v h h h h
1 2 9 1 1 1 1 1 1 1 1 1
1 5 9 8 8 8 8 8 8 8 8 7
1 6 9 h 9 9 5 3 5 9 9 h
1 5 9 1 1 1 1 1 1 1 1 f
1 6 9 h h r r l l h h h
1 6 9 h j j l l p p h h
1 6 9 e h h h h h h h e
1 6 9 f h h h f 1 1 1 1
1 6 9 e h h h h h h l e o
1 6 9 f h h h f 9 9 h h
1 5 9 e 1 1 1 6 8 8 8 7
1 6 9 v 4 4 4 4 4 4 4 4
1 6 9 h h h h h h h h e
1 6 9 h h h a a a a 4 4
1 6 9 h h l l l l a a a
1 6 9 h h a a 4 a a h h
1 6 9 h h a a 4 4 4 4 4
1 5 9 f 8 4 4 6 2 2 1 f
1 4 9 7 1 1 1 1 1 1 1 7
1 4 9 1 1 1 2 2 2 4 4 4
1 4 9 7 4 4 4 4 4 4 4 7
1 4 9 2 5
1 6 1 v
1 3 9 1 2
1 6 6 f g u h h u
1 6 9 1 1 1 f h h h h f
1 6 6 u 1 1 1 1 u
1 6 9 g g g u h h h h u
1 6 6 e h v 1 1 u
1 5 9 c 2 2 f 2 2 2 2 2
1 6 6 u h h h u g f
1 6 9 1 1 1 f h h h h h
1 2 8 1 0 1 1 1 1 1 1
1 4 8 4 0 4 4 4 4 4 4 3
1 5 9 1 1 1 9 5 3 5 9 9
1 3 9 1 1 1 1 1 1 1 1 2
1 8 6 1r 21 21 21 21 21
1 6 6 f h h h h h
1 6 6 e h h h h e
1 6 6 f h h h f 1 1
1 6 6 u h h h u g g
1 5 6 d 3 1 1 1 1
1 5 6 e 1 6 8 8 7
1 5 8 2 2 f 2 2 2 2 c
1 6 6 h h h h h u
1 6 6 h h a a 4 4
1 6 6 h l l l a a
1 6 6 h a 4 4 a h
1 6 6 h h a a 4 4 3
1 6 6 v 8 4 2 1 v
1 5 9 c 2 2 2 1 2 2 2 c
1 4 9 2 2 2 2 2 2 2 2 2
1 5 9 3 4 4 4 8 4 4 4 3
1 8 6 26 1d
y 4 0
1 4 6 2 2 0 2 2 2 2 2 2
1 6 9 4 e l 5 5 5 l e 4
1 7 9 o 10 4 4 v 4 4 2 1r
1 8 8 2l y 1t 1t 1t y 2l
1 8 9 1t y k 8 3j 8 3j 8 8
1 4 9 2 2 2 2 0 2 2 2 2
1 5 9 e 1 6 9 9 6 8 8 7
1 4 9 5
1 a 9 3g 3m 8p 91 79 91 8p 3m 3g
1 5 a 7 8 e 9 e 0 f
1 7 7 10 i 9 i 10
1 8 5 3j 1s 1s 1s 1s
2 a 9 3g 3m 8t 91 8t 85 91 3m 3g
1 5 9 f
1 4 9 2 5 2
1 6 8 4 4 v 4 4 0 v
1 5 a 7 8 6 1 f
1 5 a 7 8 6 8 7
1 3 9 2 1
1 7 6 h h h h p n 1 1
1 6 9 u n n n m k k k k
1 4 5 2
1 4 2 2 4 3
1 3 a 3 2 2 2 2
1 5 a 6 9 9 6 0 f
1 7 7 9 i 10 i 9
1 a 9 77 3m 1u y 42 5k 4k du 3l
1 a 9 77 3m 1u y 6q 7c 5g y dd
1 a 9 7b 3s 1y 14 47 5k 4k du 3l
1 5 6 4 4 0 4 4 2 1 1 e
1 6 b 4 8 0 4 a a a v h h h
1 6 b 4 2 0 4 a a a v h h h
1 6 b 4 a 0 4 a a a v h h h
1 6 b m 9 0 4 a a a v h h h
1 6 a a 0 4 a a a v h h h
1 6 b 4 a 4 4 a a a v h h h
1 8 9 3g c a a 3e f 9 9 3d
1 6 9 u 1 1 1 1 1 1 1 u 8 4
1 5 b 2 4 0 f 1 1 f 1 1 1 f
1 5 b 4 2 0 f 1 1 f 1 1 1 f
1 5 b 4 a 0 f 1 1 f 1 1 1 f
1 5 a a 0 f 1 1 f 1 1 1 f
1 4 b 1 2 0 2 2 2 2 2 2 2 2
1 4 b 4 2 0 2 2 2 2 2 2 2 2
1 4 b 2 5 0 2 2 2 2 2 2 2 2
1 4 a 5 0 2 2 2 2 2 2 2 2
1 7 9 u y y y 13 y y y u
1 6 b k a 0 h j j l l p p h
1 6 b 2 4 0 e h h h h h h e
1 6 b 8 4 0 e h h h h h h e
1 6 b 4 a 0 e h h h h h h e
1 6 b k a 0 e h h h h h h e
1 6 a a 0 e h h h h h h e
1 6 7 h a 4 a h
1 8 9 s 2q y 1e 16 12 y z s
1 6 b 2 4 0 h h h h h h h e
1 6 b 8 4 0 h h h h h h h e
1 6 b 4 a 0 h h h h h h h e
1 6 a a 0 h h h h h h h e
1 6 b 8 4 h h a a 4 4 4 4 4
1 6 9 1 1 f h h h f 1 1
1 6 9 e h h h d h h h d
1 6 9 4 8 0 f g u h h u
1 6 9 8 4 0 f g u h h u
1 6 9 4 a 0 f g u h h u
1 6 9 m 9 0 f g u h h u
1 6 8 a 0 f g u h h u
1 6 a 4 a 4 0 f g u h h u
1 8 6 1j 20 3i 9 9 3i
1 6 6 u 1 1 1 1 u 8 4
1 6 9 2 4 0 e h v 1 1 u
1 6 9 8 4 0 e h v 1 1 u
1 6 9 4 a 0 e h v 1 1 u
1 6 8 a 0 e h v 1 1 u
1 4 9 1 2 0 2 2 2 2 2 2
1 4 9 4 2 0 2 2 2 2 2 2
1 4 9 2 5 0 2 2 2 2 2 2
1 4 8 5 0 2 2 2 2 2 2
1 6 9 a 4 a 8 u h h h e
1 6 9 k a 0 f h h h h h
1 6 9 2 4 0 e h h h h e
1 6 9 8 4 0 e h h h h e
1 6 9 4 a 0 e h h h h e
1 6 9 k a 0 e h h h h e
1 6 8 a 0 e h h h h e
1 6 7 4 0 v 0 4
1 8 6 2k 1e 16 12 y t
1 6 8 2 4 h h h h h u
1 6 8 8 4 h h h h h u
1 6 9 4 a 0 h h h h h u
1 6 8 a 0 h h h h h u
1 6 9 8 4 0 h h a a 4 4 3
1 6 9 1 1 1 f h h f 1 1 1
1 6 8 a 0 h h a a 4 4 3
1 6 a e 0 4 a a a v h h h
1 6 8 e 0 f g u h h u
1 6 b i c 0 4 a a a v h h h
1 6 9 i c 0 f g u h h u
1 6 9 4 4 a a a v h h h 8 g
1 6 6 f g u h h u 8 g
1 6 b 8 4 0 u 1 1 1 1 1 1 u
1 6 9 8 4 0 u 1 1 1 1 u
1 6 b 4 a 0 u 1 1 1 1 1 1 u
1 6 9 4 a 0 u 1 1 1 1 u
1 6 a 4 0 u 1 1 1 1 1 1 u
1 6 8 4 0 u 1 1 1 1 u
1 6 b a 4 0 u 1 1 1 1 1 1 u
1 6 9 a 4 0 u 1 1 1 1 u
1 6 b a 4 0 f h h h h h h f
1 6 b 14 g 0 g g u h h h h u
1 7 9 u y y y 13 y y y u
1 6 9 g 1o g u h h h h u
1 5 a e 0 f 1 1 f 1 1 1 f
1 6 8 e 0 e h v 1 1 u
1 5 b 9 6 0 f 1 1 f 1 1 1 f
1 6 9 i c 0 e h v 1 1 u
1 5 a 4 0 f 1 1 f 1 1 1 f
1 6 8 4 0 e h v 1 1 u
1 5 9 f 1 1 1 f 1 1 1 f 2 4
1 6 6 e h v 1 1 u 4 8
1 5 b a 4 0 f 1 1 f 1 1 1 f
1 6 9 a 4 0 e h v 1 1 u
1 6 b 4 a 0 u 1 1 t h h h e
1 6 9 4 a 0 u h h h u g f
1 6 b i c 0 u 1 1 t h h h e
1 6 9 i c 0 u h h h u g f
1 6 a 4 0 u 1 1 t h h h e
1 6 8 4 0 u h h h u g f
1 6 9 u 1 1 1 t h h h e 4 2
1 6 9 8 4 0 u h h h u g f
1 6 b 4 a 0 h h h v h h h h
1 7 b 2 5 0 2 2 u y y y y y
1 8 9 y 3j y y 1q y y y y
1 7 9 2 f 2 u y y y y y
1 5 b m 9 0 4 4 4 4 4 4 4 4
1 5 9 m 9 0 4 4 4 4 4 4
1 4 a 7 0 2 2 2 2 2 2 2 2
1 4 8 7 0 2 2 2 2 2 2
1 4 b 9 6 0 2 2 2 2 2 2 2 2
1 4 9 9 6 0 2 2 2 2 2 2
1 3 9 2 2 2 2 2 2 2 2 2 1 2
1 3 8 2 0 2 2 2 2 2 2 1 2
1 2 a 1 0 1 1 1 1 1 1 1 1
1 2 6 1 1 1 1 1 1
1 7 9 x x x x x x x x t
1 6 8 h 0 h h h h h h c
1 5 b 8 k 0 8 8 8 8 8 8 8 7
1 4 9 4 a 0 4 4 4 4 4 4 3
1 6 9 h 9 9 5 3 5 9 9 h 4 2
1 5 9 1 1 1 9 5 3 5 9 9 2 1
1 5 6 9 5 3 5 9 9
1 5 b 2 1 0 1 1 1 1 1 1 1 f
1 3 b 2 1 0 1 1 1 1 1 1 1 2
1 5 9 1 1 1 1 1 1 1 1 f 4 2
1 3 9 1 1 1 1 1 1 1 1 2 2 1
1 6 b 5 2 0 2 2 2 2 2 2 2 u
1 4 b 5 2 0 2 2 2 2 2 2 2 4
1 5 9 1 1 1 1 5 1 1 1 f
1 4 9 1 1 1 1 5 1 1 1 2
1 6 9 2 2 2 6 2 3 2 2 u
1 4 9 2 2 2 6 2 3 2 2 4
1 6 b 8 4 0 h j j l l p p h
1 6 9 8 4 0 f h h h h h
1 6 9 h j j l l p p h h 4 2
1 6 6 f h h h h h 4 2
1 6 b a 4 0 h j j l l p p h
1 6 9 a 4 0 f h h h h h
1 6 9 2 1 0 f h h h h h
1 6 9 h j j l l p p h h g c
1 6 6 f h h h h h g c
1 6 a e 0 e h h h h h h e
1 6 8 e 0 e h h h h e
1 6 b i c 0 e h h h h h h e
1 6 9 i c 0 e h h h h e
1 6 b k a 0 e h h h h h h e
1 6 9 k a 0 e h h h h e
1 8 9 3a 9 9 9 3d 9 9 9 3a
1 8 6 1i 21 3d 9 9 3a
1 6 b 8 4 0 f h h h f 9 h h
1 5 9 4 2 0 d 3 1 1 1 1
1 6 9 f h h h f 9 9 h h 4 2
1 5 6 d 3 1 1 1 1 4 2
1 6 b a 4 0 f h h h f 9 h h
1 5 9 a 4 0 d 3 1 1 1 1
1 5 b 4 2 0 e 1 1 6 8 8 8 7
1 5 9 4 2 0 e 1 6 8 8 7
1 5 b 4 a 0 e 1 1 6 8 8 8 7
1 5 9 4 a 0 e 1 6 8 8 7
1 5 9 e 1 1 1 6 8 8 8 7 4 2
1 5 6 e 1 6 8 8 7 4 2
1 5 b a 4 0 e 1 1 6 8 8 8 7
1 5 9 a 4 0 e 1 6 8 8 7
1 6 9 v 4 4 4 4 4 4 4 4 8 4
1 5 8 2 2 f 2 2 2 2 c 4 2
1 6 b a 4 0 v 4 4 4 4 4 4 4
1 5 b 5 2 0 2 2 f 2 2 2 2 c
1 6 9 v 4 4 e 4 4 4 4 4
1 5 8 2 f 2 f 2 2 2 c
1 6 b m 9 0 h h h h h h h e
1 6 9 m 9 0 h h h h h u
1 6 a e 0 h h h h h h h e
1 6 8 e 0 h h h h h u
1 6 b i c 0 h h h h h h h e
1 6 9 i c 0 h h h h h u
1 6 b 4 a 4 h h h h h h h e
1 6 9 4 a 4 h h h h h u
1 6 b k a 0 h h h h h h h e
1 6 9 k a 0 h h h h h u
1 6 9 h h h h h h h h e 4 8
1 6 6 h h h h h u 4 8
1 6 b 4 a 0 h h l l l a a a
1 6 9 4 a 0 h l l l a a
1 6 b 4 a 0 h h a a 4 4 4 4
1 6 9 4 a 0 h h a a 4 4 3
1 6 a a 0 h h a a 4 4 4 4
1 5 b 4 2 0 f 8 4 4 2 2 1 f
1 6 9 8 4 0 v 8 4 2 1 v
1 5 a 4 0 f 8 4 4 2 2 1 f
1 6 8 4 0 v 8 4 2 1 v
1 5 b a 4 0 f 8 4 4 2 2 1 f
1 6 9 a 4 0 v 8 4 2 1 v
1 4 9 6 1 1 1 1 1 1 1 1
49 5 9 e 1 1 1 6 8 8 8 7 0 4 2
1 5 6 e 1 6 8 8 7 0 4 2
1 6 9 v 4 4 4 4 4 4 4 4 0 4 2
1 5 8 2 2 f 2 2 2 2 c 0 4 2
a1 3 9 2 1 0 0 0 0 0 0 0
1 7 9 8 11 0 0 0 0 0 0 0
1 9 9 i 16 15 14 1w 3g 3m 3m 3m
1 4 6 2 0 0 0 0 0
1 a 9 e2 a 9 8 e0 8 8 8 e0
1 b 9 ei ei eh eg s8 eg eg eg eg
1 7 9 1m i h g g g g g 1k
2 c 9 de eq sp so so so so eo dc
2 b 9 ei ei 7l 7k 4g 1s 1s 1s 1s
1 c 9 de eq sp so so eo 80 80 1fc
1 6 9 8 l 0 4 4 4 4 4 o
1 6 9 4 4 a a a v h h h
1 6 9 f h h h f h h h f
1 5 9 f 1 1 1 1 1 1 1 1
1 6 9 4 4 a a a h h h v
1 5 9 f 1 1 1 f 1 1 1 f
1 5 9 f 8 4 4 6 2 2 1 f
1 6 9 h h h h v h h h h
1 8 9 s y 1t 1t 2l 1t 1t y s
1 2 9 1 1 1 1 1 1 1 1 1
1 6 9 h 9 9 5 3 5 9 9 h
1 6 9 4 4 a a a a h h h
1 6 9 h h r r l l h h h
1 6 9 h j j l l p p h h
1 6 9 v 0 0 0 v 0 0 0 v
1 6 9 e h h h h h h h e
1 6 9 v h h h h h h h h
1 6 9 f h h h f 1 1 1 1
2 6 9 v 1 2 4 8 4 2 1 v
1 6 9 v 4 4 4 4 4 4 4 4
1 6 9 h h a a 4 4 4 4 4
1 8 9 8 1q 21 21 21 21 21 1q 8
1 6 9 h h a a 4 a a h h
1 8 9 21 21 21 21 21 21 1q 8 8
1 8 9 s y 1t 1t 1t 1t y k 3b
1 4 a 5 0 2 2 2 2 2 2 2 2
1 6 a a 0 h h a a 4 4 4 4
1 7 9 8 4 0 1a h h h h 1a
1 6 9 8 4 0 u 1 e 1 1 u
1 6 9 8 4 0 f h h h h h g g
1 5 9 4 2 0 2 2 2 2 2 c
1 6 9 8 l 0 h h h h h e
1 7 6 1a h h h h 1a
1 6 9 e h h d h h h j d 1 1
1 6 6 h h a a 4 a a 4
1 6 9 u 1 1 e h h h h e
1 6 6 u 1 e 1 1 u
1 6 9 v g 8 4 2 1 1 1 e g g
1 6 6 f h h h h h g g
1 6 9 e h h h v h h h e
1 5 6 2 2 2 2 2 c
1 6 6 h 9 5 7 9 h
1 6 9 3 4 4 4 a a a h h
1 7 6 h h h h p n 1 1
1 6 6 h h a a 4 4
1 6 9 v 2 1 1 u 2 1 1 e g g
1 6 6 e h h h h e
1 8 6 3j k k k k 2s
1 6 6 e h h h h f 1 1
1 6 6 u 1 1 1 1 e g g
1 6 6 u 9 h h h e
1 6 6 v 4 4 4 4 o
1 6 6 h h h h h e
1 6 8 4 4 e l l l l e 4 4
1 6 6 h i a 4 4 a 9 h
1 6 6 l l l l l e 4 4
1 6 6 h l l l l a
1 5 8 5 0 2 2 2 2 2 c
1 6 8 a 0 h h h h h e
1 6 9 8 4 0 e h h h h e
1 6 9 8 4 0 h h h h h e
1 6 9 8 4 0 h l l l l a
1e 5 b 2 4 0 f 1 1 f 1 1 1 f
1 5 a a 0 f 1 1 f 1 1 1 f
1 8 9 v 4 4 4 1o 1w 1w 1w 1g
1 5 b 4 2 0 f 1 1 1 1 1 1 1
1 6 9 u 1 1 1 f 1 1 1 u
1 5 9 e 1 1 1 6 8 8 8 7
1 2 9 1 1 1 1 1 1 1 1 1
1 4 a 5 0 2 2 2 2 2 2 2 2
1 5 9 8 8 8 8 8 8 8 8 7
1 a 9 1o 10 10 6c 84 84 84 84 6b
1 8 9 9 9 9 1l 27 21 21 21 1l
1 8 9 v 4 4 4 1o 1w 1w 1w 1w
1 6 b 8 4 0 h 9 5 3 5 9 9 h
1 6 b 2 4 0 h p p l l j j h
1 6 b i c 0 h h a a a 4 4 3
1 6 9 h h h h h h h h v 4
1 6 9 4 4 a a a v h h h
1 6 9 v 1 1 1 f h h h f
1 6 9 f h h h f h h h f
1 5 9 f 1 1 1 1 1 1 1 1
1 8 9 1o 10 10 10 10 10 y 3j 1t 1t
1 5 9 f 1 1 1 f 1 1 1 f
1 8 9 21 21 16 16 s 16 16 21 21
1 6 9 f g g g e g g g f
1 6 9 h p p l l j j h h
1 6 b i c 0 h p p l l j j h
1 6 9 h 9 9 5 3 5 9 9 h
1 8 9 3g 1w 1w 1w 1w 1w 1w 1w 1v
1 6 9 h h r r l l h h h
1 6 9 h h h h v h h h h
1 6 9 e h h h h h h h e
1 6 9 v h h h h h h h h
1 6 9 f h h h f 1 1 1 1
1 6 9 u 1 1 1 1 1 1 1 u
1 6 9 v 4 4 4 4 4 4 4 4
1 6 9 h h h a a a 4 4 3
1 6 9 4 e l l l l l e 4
1 6 9 h h a a 4 a a h h
1 7 9 h h h h h h h h 1r w
1 6 9 h h h h h u g g g
1 6 9 l l l l l l l l v
1 7 9 l l l l l l l l 1r w
1 8 9 7 4 4 1o 1w 1w 1w 1w 1o
1 7 9 x x x 13 15 15 15 15 13
1 6 9 1 1 1 f h h h h f
1 6 9 f g g g u g g g f
1 8 9 1l 1x 1x 1x 1z 1x 1x 1x 1l
1 6 9 u h h h u i i h h
1 6 6 f g u h h u
1 6 8 g e 1 f h h h e
1 6 6 f h f h h f
1 5 6 f 1 1 1 1 1
1 8 6 1o 10 10 10 y 3j 1t
1 6 6 e h v 1 1 u
1 8 6 21 16 s 16 16 21
1 6 6 f g e g g f
1 6 6 h p l j h h
1 6 9 i c 0 h p l j h h
1 6 6 h 9 7 5 9 h
1 8 6 3g 1w 1w 1w 1w 1v
1 6 6 h r r l l h
1 6 6 h h v h h h
1 6 6 e h h h h e
1 6 6 v h h h h h
1 6 6 f h h h f 1 1
1 6 6 u 1 1 1 1 u
1 6 6 v 4 4 4 4 4
1 6 6 h h a a 4 4 3
1 6 6 4 e l l e 4
1 6 6 h a 4 4 a h
1 7 6 h h h h h 1r w
1 6 6 h h h u g g
1 6 6 l l l l l v
1 7 6 l l l l l 1r w
1 8 6 7 4 1o 1w 1w 1o
1 7 6 x x 13 15 15 13
1 6 6 1 1 f h h f
1 6 6 f g u g g f
1 8 6 1l 1x 1z 1x 1x 1l
1 6 6 u h h u h h
1 6 9 2 4 0 e h v 1 1 u
1 6 8 a 0 e h v 1 1 u
1 7 9 2 2 f 2 u y y y y o
1 5 9 4 2 0 f 1 1 1 1 1
1 6 6 u 1 f 1 1 u
1 5 6 e 1 6 8 8 7
1 2 8 1 0 1 1 1 1 1 1
1 4 8 5 0 2 2 2 2 2 2
1 4 8 4 0 4 4 4 4 4 4 3
1 a 6 1o 10 6c 84 84 6b
1 8 6 9 9 1r 21 21 1l
1 7 9 2 2 f 2 u y y y y
1 6 9 8 4 0 h 9 7 5 9 h
1 6 9 2 4 0 h p l j h h
1 6 9 i c 0 h h a a 4 4 3
1 6 6 h h h h h v 4
1d 5 b 8 8 f 1 1 1 1 1 1 1 1
1 5 8 8 8 f 1 1 1 1 1
5fm 6 5 v
1 7 5 1r
4 4 9 4 2 2
1 4 9 2 2 1
1 4 2 2 2 1
2 6 9 k a a
1 6 9 a a 5
1 6 2 a a 5
2 6 9 4 4 v 4 4 4 4 4 4
1 6 9 4 4 v 4 4 4 v 4 4
1 5 6 6 f f 6
4 7 1 l
a a 9 y 11 l i 8 4k 9g 9e 4i
9 4 7 4 2 1 2 4
1 4 7 1 2 4 2 1
36 7 9 o 10 2 f 2 f 2 10 o
2y a 9 9 9 23 4r 4t 4t 4p 4p 95
c a 9 7r c2 9e 7m
32 a 8 8 4 2 e7 2 4 8
1 a 9 g 1k 2c 42 g g g g g
1 a 8 w 1s 3k e7 3k 1s w
1 a 9 g g g g g 42 2c 1k g
3j 6 5 v
pa a 9 e7 e7 e7 e7 e7 e7 e7 e7 e7
1 a 9 e7 75 75 75 75 75 75 75 e7
h a 9 g 1k 1k 3g 3g 72 72 e7 e7
4 a 9 3 f 1r 73 e7 73 1r f 3
6 a 9 e7 e7 72 72 3g 3g 1k 1k g
4 a 9 ao dc e0 e6 e7 e6 e0 dc ao
b a 9 3g 3m 75 75 75 75 75 3m 3g
4 a 9 3g 72 e7 e7 e7 e7 e7 72 3g
1i a 9 g g 1k e7 3g 1k 30 1w 3m
1 a 9 g g 14 dr 3m 2c 30 1w 3m
2n a 8 5i dr e7 e7 72 3g 1k g`;

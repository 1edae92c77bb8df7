// Made by `npm run fonts`. The glyphs are under the SIL Open Font License 1.1: see licenses/.
import type { FaceName } from "./faceNames.ts";

export const PACKED_FACES: Record<FaceName, string> = {
  tiny: `w 2 0
1 2 5 1 1 1 0 1
1 4 5 5 5
1 6 5 a v a v a
1 4 5 2 6 3 4 3 2
1 5 5 9 4 2 9
1 5 5 2 5 2 5 a
1 2 5 1 1
1 3 5 2 1 1 1 2
1 3 5 1 2 2 2 1
1 4 5 2 7 2 5
1 4 4 2 7 2
1 3 1 2 1
1 4 3 7
1 2 1 1
1 3 5 2 2 1 1 1
1 4 5 2 5 5 5 2
1 4 5 2 3 2 2 2
1 4 5 3 4 2 1 7
1 4 5 3 4 2 4 3
1 4 5 4 6 5 7 4
1 4 5 7 1 3 4 3
1 4 5 6 1 3 5 2
1 4 5 7 4 2 2 2
1 4 5 2 5 2 5 2
1 4 5 2 5 6 4 3
1 2 4 1 0 0 1
1 3 4 2 0 0 2 1
1 4 5 4 2 1 2 4
1 4 4 7 0 7
1 4 5 1 2 4 2 1
1 4 5 3 4 2 0 2
1 5 5 6 9 d 1 6
1 5 5 6 9 f 9 9
1 5 5 7 9 7 9 7
1 5 5 6 9 1 9 6
1 5 5 7 9 9 9 7
1 5 5 f 1 7 1 f
1 5 5 f 1 7 1 1
1 5 5 e 1 d 9 e
1 5 5 9 9 f 9 9
1 2 5 1 1 1 1 1
1 4 5 4 4 4 5 2
1 5 5 9 5 3 5 9
1 4 5 1 1 1 1 7
1 6 5 h r l h h
1 5 5 9 b d 9 9
1 5 5 6 9 9 9 6
1 5 5 7 9 7 1 1
1 5 5 6 9 9 5 a
1 5 5 7 9 7 9 9
1 5 5 e 1 6 8 7
1 4 5 7 2 2 2 2
1 5 5 9 9 9 9 6
1 4 5 5 5 5 2 2
1 6 5 l l l a a
1 4 5 5 5 2 5 5
1 4 5 5 5 2 2 2
1 4 5 7 4 2 1 7
1 3 5 3 1 1 1 3
1 3 5 1 1 2 2 2
1 3 5 3 2 2 2 3
1 4 5 2 5
1 4 1 7
1 3 5 1 2
1 4 4 6 5 5 6
1 4 5 1 3 5 5 3
1 4 4 6 1 1 6
1 4 5 4 6 5 5 6
1 4 4 2 7 1 6
1 3 5 2 1 3 1 1
1 4 4 6 5 5 6 3
1 4 5 1 3 5 5 5
1 2 6 1 0 1 1 1 1
1 2 6 1 0 1 1 1 1 1
1 4 5 1 5 3 5 5
1 2 5 1 1 1 1 1
1 6 4 f l l l
1 4 4 3 5 5 5
1 4 4 2 5 5 2
1 4 4 3 5 5 3 1
1 4 4 6 5 5 6 4
1 3 4 3 1 1 1
1 4 4 6 3 4 3
1 3 5 1 3 1 1 2
1 4 4 5 5 5 6
1 4 4 5 5 2 2
1 6 4 l l a a
1 4 4 5 2 2 5
1 4 4 5 5 5 2 1
1 4 4 7 2 1 7
1 4 5 6 2 1 2 6
1 2 5 1 1 1 1 1
1 4 5 3 2 4 2 3
1 3 3 3
y 2 0
1 2 5 1 0 1 1 1
1 4 5 2 6 1 6 2
1 5 5 4 a 7 2 f
1 5 4 9 6 6 9
1 4 5 5 5 2 7 2
1 2 5 1 1 0 1 1
1 4 5 6 3 5 6 3
1 4 5 5
1 4 5 6 1 1 6
1 4 5 6 5 5 6
1 6 4 i 9 i
1 4 3 7 4
2 4 5 3 5 3 5
1 4 5 7
1 4 5 2 5 2
1 4 5 2 7 2 0 7
1 4 5 3 4 2 7
1 4 5 7 2 4 3
1 3 5 2 1
1 4 4 5 5 5 7 1
1 4 5 6 7 6 4 4
1 2 3 1
1 2 1 1
1 3 5 2 3 2 2
1 4 5 2 5 5 2
1 6 4 9 i 9
1 9 5 i 43 5m 6i 3k
1 a 5 i 5v 7e 3u cg
1 a 5 13 82 b8 cz 74
1 4 5 2 0 2 1 6
1 5 8 2 4 0 6 9 f 9 9
1 5 8 4 2 0 6 9 f 9 9
1 5 8 6 9 0 6 9 f 9 9
1 5 7 6 0 6 9 f 9 9
1 5 7 9 0 6 9 f 9 9
1 5 8 4 a 4 6 9 f 9 9
1 6 5 u 5 v 5 t
1 5 5 6 9 1 9 6 4
1 5 8 2 4 0 f 1 7 1 f
1 5 8 4 2 0 f 1 7 1 f
1 5 8 6 9 0 f 1 7 1 f
1 5 7 9 0 f 1 7 1 f
1 3 8 1 2 0 2 2 2 2 2
1 2 8 2 1 0 1 1 1 1 1
1 3 8 2 5 0 2 2 2 2 2
1 3 7 5 0 2 2 2 2 2
1 5 5 7 9 b 9 7
1 5 7 6 0 9 b d 9 9
1 5 8 2 4 0 6 9 9 9 6
1 5 8 4 2 0 6 9 9 9 6
1 5 8 6 9 0 6 9 9 9 6
1 5 7 6 0 6 9 9 9 6
1 5 7 9 0 6 9 9 9 6
1 4 4 5 2 5
1 5 5 6 d b 9 6
1 5 8 2 4 0 9 9 9 9 6
1 5 8 4 2 0 9 9 9 9 6
1 5 8 6 9 0 9 9 9 9 6
1 5 7 9 0 9 9 9 9 6
1 4 8 4 2 0 5 5 2 2 2
1 5 5 1 7 9 7 1
1 5 5 6 9 5 9 5
1 4 7 1 2 0 6 5 5 6
1 4 7 4 2 0 6 5 5 6
1 4 7 2 5 0 6 5 5 6
1 4 6 6 0 6 5 5 6
1 4 6 5 0 6 5 5 6
1 4 7 2 5 2 6 5 5 6
1 6 4 e t 5 u
1 4 4 6 1 1 6 2
1 4 7 1 2 0 2 7 1 6
1 4 7 4 2 0 2 7 1 6
1 4 7 2 5 0 2 7 1 6
1 4 6 5 0 2 7 1 6
1 3 7 1 2 0 2 2 2 2
1 2 7 2 1 0 1 1 1 1
1 3 7 2 5 0 2 2 2 2
1 3 6 5 0 2 2 2 2
1 4 5 2 4 6 5 2
1 4 6 3 0 3 5 5 5
1 4 7 1 2 0 2 5 5 2
1 4 7 4 2 0 2 5 5 2
1 4 7 2 5 0 2 5 5 2
1 4 6 6 0 2 5 5 2
1 4 6 5 0 2 5 5 2
1 4 5 2 0 7 0 2
1 4 4 2 7 5 2
1 4 7 1 2 0 5 5 5 6
1 4 7 4 2 0 5 5 5 6
1 4 7 2 5 0 5 5 5 6
1 4 6 5 0 5 5 5 6
1 4 7 4 2 0 5 5 5 2 1
1 4 5 1 3 5 5 3 1
1 4 6 5 0 5 5 5 2 1
1 5 7 f 0 6 9 f 9 9
1 4 6 7 0 6 5 5 6
1 5 8 9 6 0 6 9 f 9 9
1 4 7 5 2 0 6 5 5 6
1 5 5 6 9 f 9 9 4
1 4 4 6 5 5 6 2
1 5 8 4 2 0 6 9 1 9 6
1 4 7 4 2 0 6 1 1 6
1 5 8 6 9 0 6 9 1 9 6
1 4 7 2 5 0 6 1 1 6
1 5 7 4 0 6 9 1 9 6
1 4 6 2 0 6 1 1 6
1 5 8 9 6 0 6 9 1 9 6
1 4 7 5 2 0 6 1 1 6
1 5 8 9 6 0 7 9 9 9 7
1 6 5 k m 5 5 6
1 5 5 7 9 b 9 7
1 4 6 4 e 6 5 5 6
1 5 7 f 0 f 1 7 1 f
1 4 6 7 0 2 7 1 6
1 5 8 9 6 0 f 1 7 1 f
1 4 7 5 2 0 2 7 1 6
1 5 7 4 0 f 1 7 1 f
1 4 6 2 0 2 7 1 6
1 5 5 f 1 7 1 f 4
1 4 4 2 7 1 6 2
1 5 8 9 6 0 f 1 7 1 f
1 4 7 5 2 0 2 7 1 6
1 5 8 6 9 0 e 1 d 9 e
1 4 7 2 5 0 6 5 5 6 3
1 5 8 9 6 0 e 1 d 9 e
1 4 7 5 2 0 6 5 5 6 3
1 5 7 4 0 e 1 d 9 e
1 4 6 2 0 6 5 5 6 3
1 5 5 e 1 d 9 e 0 4
1 4 7 2 2 0 6 5 5 6 3
1 5 8 6 9 0 9 9 f 9 9
1 4 8 2 5 0 1 3 5 5 5
1 7 6 i 1r i u i i
1 5 6 2 7 6 a a a
1 2 7 3 0 1 1 1 1 1
1 2 6 3 0 1 1 1 1
1 3 7 7 0 2 2 2 2 2
1 3 6 7 0 2 2 2 2
1 3 8 5 2 0 2 2 2 2 2
1 3 7 5 2 0 2 2 2 2
1 3 5 2 2 2 2 2 1
1 3 6 2 0 2 2 2 2 1
1 2 7 1 0 1 1 1 1 1
1 2 4 1 1 1 1
1 6 5 h h h l 9
1 4 6 5 0 5 5 5 5 4
1 4 8 2 5 0 4 4 4 5 2
1 3 7 2 5 0 2 2 2 2 2
1 5 5 9 5 3 5 9 0 4
1 4 5 1 5 3 5 5 0 2
1 4 4 5 3 5 5
1 4 8 4 2 0 1 1 1 1 7
1 2 8 2 1 0 1 1 1 1 1
1 4 5 1 1 1 1 7 0 2
1 2 5 1 1 1 1 1 0 1
1 4 5 5 5 1 1 7
1 4 5 5 5 1 1 1
1 4 5 1 1 5 1 7
1 4 5 1 1 5 1 1
1 5 5 2 6 3 2 e
1 4 5 2 6 3 2 2
1 5 8 4 2 0 9 b d 9 9
1 4 7 4 2 0 3 5 5 5
1 5 5 9 b d 9 9 0 4
1 4 4 3 5 5 5 0 2
1 5 8 9 6 0 9 b d 9 9
1 4 7 5 2 0 3 5 5 5
1 6 5 1 d k k k
1 5 5 9 b d 9 9 4
1 4 4 3 5 5 5 2
1 5 7 f 0 6 9 9 9 6
1 4 6 7 0 2 5 5 2
1 5 8 9 6 0 6 9 9 9 6
1 4 7 5 2 0 2 5 5 2
1 5 8 a 5 0 6 9 9 9 6
1 4 7 a 5 0 2 5 5 2
1 6 5 u 5 t 5 u
1 6 4 a t 5 q
1 5 8 4 2 0 7 9 7 9 9
1 3 7 2 1 0 3 1 1 1
1 5 5 7 9 7 9 9 0 4
1 3 4 3 1 1 1 0 1
1 5 8 9 6 0 7 9 7 9 9
1 4 7 5 2 0 6 2 2 2
1 5 8 4 2 0 e 1 6 8 7
1 4 7 4 2 0 6 3 4 3
1 5 8 6 9 0 e 1 6 8 7
1 4 7 2 5 0 6 3 4 3
1 5 5 e 1 6 8 7 4
1 4 4 6 3 4 3 2
1 5 8 9 6 0 e 1 6 8 7
1 4 7 5 2 0 6 3 4 3
1 4 5 7 2 2 2 2 1
1 3 5 1 3 1 1 2 1
1 4 8 5 2 0 7 2 2 2 2
1 5 5 9 b 1 1 2
1 4 5 7 2 7 2 2
1 3 6 1 3 1 3 1 2
1 5 7 6 0 9 9 9 9 6
1 4 6 6 0 5 5 5 6
1 5 7 f 0 9 9 9 9 6
1 4 6 7 0 5 5 5 6
1 5 8 9 6 0 9 9 9 9 6
1 4 7 5 2 0 5 5 5 6
1 5 8 4 a 4 9 9 9 9 6
1 4 7 2 5 2 5 5 5 6
1 5 8 a 5 0 9 9 9 9 6
1 4 7 a 5 0 5 5 5 6
1 5 5 9 9 9 9 6 4
1 4 4 5 5 5 6 2
1 6 8 4 a 0 l l l a a
1 6 7 4 a 0 l l a a
1 4 8 2 5 0 5 5 2 2 2
1 4 7 2 5 0 5 5 5 2 1
1 4 7 5 0 5 5 2 2 2
1 4 8 4 2 0 7 4 2 1 7
1 4 7 4 2 0 7 2 1 7
1 4 7 2 0 7 4 2 1 7
1 4 6 2 0 7 2 1 7
1 4 8 5 2 0 7 4 2 1 7
1 4 7 5 2 0 7 2 1 7
1 3 5 2 1 1 1 1
49 5 5 e 1 6 8 7 0 4
1 4 4 6 3 4 3 0 2
1 4 5 7 2 2 2 2 0 2
1 3 5 1 3 1 1 2 0 1
a1 2 5 1 1
1 4 7 5 0 2 2
1 7 5 p 11 1o 10 10
1 2 4 1
1 7 5 1p 5 s 4 1o
1 7 5 11 11 1o 10 10
1 4 5 5 5 4 4 4
2 7 5 p 11 10 10 o
2 6 5 l l 8 8 8
1 8 5 1l 1x 1w 14 30
1 3 9 5 0 2 2 0 2 2 2 2
1 5 5 6 9 f 9 9
1 5 5 7 9 7 9 7
1 4 5 7 1 1 1 1
1 6 5 4 a a h v
1 5 5 f 1 7 1 f
1 4 5 7 4 2 1 7
1 5 5 9 9 f 9 9
1 5 5 6 9 f 9 6
1 2 5 1 1 1 1 1
1 5 5 9 5 3 5 9
1 4 5 2 2 5 5 5
1 6 5 h r l h h
1 5 5 9 b d 9 9
1 4 5 7 0 2 0 7
1 5 5 6 9 9 9 6
1 5 5 f 9 9 9 9
1 5 5 7 9 7 1 1
2 5 5 f 2 4 2 f
1 4 5 7 2 2 2 2
1 4 5 5 5 2 2 2
1 6 6 4 e l l e 4
1 4 5 5 5 2 5 5
1 6 5 l l e 4 4
1 6 5 e h h a r
1 3 7 5 0 2 2 2 2 2
1 4 7 5 0 5 5 2 2 2
1 4 7 2 2 0 6 5 5 6
1 4 7 2 2 0 6 3 1 6
1 4 7 2 2 0 3 5 5 5 4
1 2 7 1 1 0 1 1 1 1
1 4 9 5 0 2 2 0 5 5 5 2
1 4 4 6 5 5 6
1 4 5 2 5 3 5 3 1
1 4 4 5 5 2 2 2
1 4 5 6 2 5 5 2
1 4 4 6 3 1 6
1 4 5 7 2 1 1 6 4
1 4 4 3 5 5 5 4
1 4 5 2 5 7 5 2
1 2 4 1 1 1 1
1 4 4 5 3 5 5
1 4 5 1 2 2 5 5
1 4 4 5 5 5 7 1
1 4 4 5 5 2 2
1 4 5 6 1 6 1 6 4
1 4 4 2 5 5 2
1 4 4 7 5 5 5
1 4 4 2 5 5 3 1
1 4 4 6 1 1 6 4
1 5 4 e 5 5 2
1 4 4 7 2 2 2
1 4 4 5 5 5 2
1 6 4 9 l l e 4 4
1 4 4 5 5 2 5 5
1 6 4 l l l e 4 4
1 6 4 h l l a
1 3 6 5 0 2 2 2 2
1 4 6 5 0 5 5 5 2
1 4 7 2 2 0 2 5 5 2
1 4 7 2 2 0 5 5 5 2
1 6 7 4 4 0 h l l a
1e 5 8 2 4 0 f 1 7 1 f
1 5 7 9 0 f 1 7 1 f
1 6 6 7 2 e i i a
1 4 8 4 2 0 7 1 1 1 1
1 5 5 e 1 7 1 e
1 5 5 e 1 6 8 7
1 2 5 1 1 1 1 1
1 3 7 5 0 2 2 2 2 2
1 4 5 4 4 4 5 2
1 7 5 e a q 16 p
1 6 5 5 5 f l d
1 6 5 7 2 e i i
1 5 8 4 2 0 9 5 3 5 9
1 5 8 2 4 0 9 d b 9 9
1 5 8 9 6 0 9 9 6 4 3
1 6 5 h h h h v 4
1 5 5 6 9 f 9 9
1 5 5 f 1 7 9 7
1 5 5 7 9 7 9 7
1 4 5 7 1 1 1 1
1 6 5 e a a a v h
1 5 5 f 1 7 1 f
1 8 5 21 16 s 16 21
1 4 5 3 4 2 4 3
1 5 5 9 d b 9 9
1 5 8 9 6 0 9 d b 9 9
1 5 5 9 5 3 5 9
1 5 5 e a a a 9
1 6 5 h r l h h
1 5 5 9 9 f 9 9
1 5 5 6 9 9 9 6
1 5 5 f 9 9 9 9
1 5 5 7 9 7 1 1
1 5 5 6 9 1 9 6
1 4 5 7 2 2 2 2
1 5 5 9 9 6 4 3
1 6 6 4 e l l e 4
1 4 5 5 5 2 5 5
1 5 5 9 9 9 9 f 8
1 5 5 9 9 e 8 8
1 6 5 l l l l v
1 6 5 l l l l v g
1 6 5 3 2 e i e
1 7 5 x x 13 15 13
1 5 5 1 1 7 9 7
1 5 5 7 8 e 8 7
1 7 5 p 11 13 11 p
1 5 5 e 9 e 9 9
1 4 4 6 5 5 6
1 4 5 6 1 3 5 2
1 4 4 3 7 5 3
1 4 4 7 1 1 1
1 6 4 e a a v h
1 4 4 2 7 1 6
1 6 4 l e e l
1 4 4 3 2 4 3
1 5 4 9 d b 9
1 5 7 9 6 0 9 d b 9
1 4 4 5 3 5 5
1 5 4 e a a 9
1 6 4 h r l h
1 4 4 5 7 5 5
1 4 4 2 5 5 2
1 4 4 7 5 5 5
1 4 4 3 5 5 3 1
1 4 4 6 1 1 6
1 4 4 7 2 2 2
1 4 4 5 5 5 2 1
1 6 5 4 e l l e 4
1 4 4 5 2 2 5
1 4 4 5 5 5 7 4
1 4 4 5 5 6 4
1 6 4 l l l v
1 6 4 l l l v g
1 5 4 3 6 a 6
1 6 4 h j l j
1 4 4 1 3 5 3
1 4 4 3 6 4 3
1 6 4 9 n l 9
1 4 4 6 5 6 5
1 4 7 1 2 0 2 7 1 6
1 4 6 5 0 2 7 1 6
1 5 6 2 7 6 a a a 8
1 4 7 4 2 0 7 1 1 1
1 4 4 6 3 1 6
1 4 4 6 3 4 3
1 2 6 1 0 1 1 1 1
1 3 6 5 0 2 2 2 2
1 2 6 1 0 1 1 1 1 1
1 7 4 e q 16 p
1 6 4 5 f l d
1 5 6 2 7 6 a a a
1 4 7 4 2 0 5 3 5 5
1 5 7 2 4 0 9 d b 9
1 4 7 5 2 0 5 5 5 2 1
1 4 4 5 5 5 7 2
1d 4 6 4 7 1 1 1 1
1 4 5 4 7 1 1 1
5fm 4 3 7
1 6 3 v
4 2 6 1 1
1 2 6 1 1
1 2 1 1 1
2 4 6 5 5
1 4 6 5 5
1 4 1 5 5
2 4 5 2 7 2 2 2
1 6 7 4 v 4 4 4 v 4
1 3 4 3 3
4 6 1 l
a 8 7 a 5 5 2 16 2d 15
9 3 4 2 1 2
1 3 4 1 2 1
36 5 5 6 9 3 9 6
2y 9 5 21 4r 25 9 9
c 7 5 1r 1m 16
32 8 6 4 2 3j 2 4
1 6 5 4 e v 4 4
1 8 6 g w 3j w g
1 6 5 4 4 v e 4
3j 3 3 3
pa 8 7 3j 3j 3j 3j 3j 3j 3j
1 8 7 3j 1t 1t 1t 1t 1t 3j
h 8 7 8 s s 1q 1q 3j 3j
4 8 7 3 f 1r 3j 1r f 3
6 8 7 3j 3j 1q 1q s s 8
4 8 7 2o 3c 3i 3j 3i 3c 2o
b 8 7 s y 1t 1t 1t y s
4 8 7 s 1q 3j 3j 3j 1q s
1i 8 7 8 8 3j 1q s k y
1 8 7 8 8 3b y s k y
2n 8 7 1i 3j 3j 3j 1q s 8`,
  small: `w 5 0
1 4 7 2 2 2 2 2 0 2
1 6 7 a a
1 6 7 a v a a a v a
1 6 8 4 e l 5 e k l e 4
1 8 7 y l i 8 10 2c y
1 7 7 4 a a 12 15 h 1a
1 4 7 2 2
1 6 8 8 4 4 2 2 2 4 4 8
1 6 8 2 4 4 8 8 8 4 4 2
1 6 6 4 l e l 4
1 6 6 4 4 v 4 4
1 4 1 2 2 1
1 6 4 v
1 4 1 2
1 5 8 8 8 4 4 2 2 2 1 1
1 5 7 6 9 d b 9 9 6
1 5 7 4 6 4 4 4 4 e
1 5 7 6 9 8 4 2 1 f
1 5 7 6 9 8 4 8 9 6
1 5 7 c a a 9 9 f 8
1 5 7 f 1 1 7 8 8 7
1 5 7 6 9 1 7 9 9 6
1 5 7 f 8 8 4 4 4 4
1 5 7 6 9 9 6 9 9 6
1 5 7 6 9 9 e 8 9 6
1 4 5 2 0 0 0 2
1 4 5 2 0 0 0 2 2 1
1 4 6 4 2 1 2 4
1 6 5 v 0 v
1 4 6 1 2 4 2 1
1 6 7 e h g 8 4 0 4
1 6 7 e h p l l t 1 e
1 6 7 4 4 a a e h h
1 6 7 f h h f h h f
1 6 7 e h 1 1 1 h e
1 6 7 f h h h h h f
1 6 7 v 1 1 f 1 1 v
1 6 7 v 1 1 f 1 1 1
1 6 7 e h 1 1 p h u
1 6 7 h h h v h h h
1 4 7 7 2 2 2 2 2 7
1 5 7 8 8 8 8 9 9 6
1 6 7 h 9 5 3 5 9 h
1 5 7 1 1 1 1 1 1 f
1 8 7 1t 2r 2r 2d 2d 21 21
1 6 7 h j j l p p h
1 6 7 e h h h h h e
1 6 7 f h h f 1 1 1
1 6 7 e h h h l 9 m
1 6 7 f h h f 9 h h
1 6 7 e h 1 e g h e
1 6 7 v 4 4 4 4 4 4
1 6 7 h h h h h h e
1 6 7 h h a a a 4 4
1 8 7 21 21 21 2d 2d y y
1 6 7 h h a 4 a h h
1 6 7 h h a a 4 4 4
1 6 7 v g 8 4 2 1 v
1 6 8 e 2 2 2 2 2 2 2 e
1 5 8 1 1 2 2 4 4 4 8 8
1 6 8 e 8 8 8 8 8 8 8 e
1 4 7 2 5
1 5 0 0 f
1 5 7 2 4
1 5 5 6 8 e 9 e
1 5 7 1 1 7 9 9 9 7
1 5 5 6 9 1 9 6
1 5 7 8 8 e 9 9 9 e
1 5 5 6 9 f 1 6
1 5 7 c 2 f 2 2 2 2
1 5 5 e 9 9 9 e 8 6
1 5 7 1 1 7 9 9 9 9
1 4 7 2 0 3 2 2 2 7
1 4 7 4 0 7 4 4 4 4 4 3
1 5 7 1 1 9 5 3 5 9
1 4 7 3 2 2 2 2 2 6
1 6 5 b l l l l
1 5 5 7 9 9 9 9
1 5 5 6 9 9 9 6
1 5 5 7 9 9 9 7 1 1
1 5 5 e 9 9 9 e 8 8
1 5 5 d 3 1 1 1
1 5 5 e 1 6 8 7
1 5 7 2 2 f 2 2 2 c
1 5 5 9 9 9 9 e
1 6 5 h h a a 4
1 6 5 l l l a a
1 6 5 h a 4 a h
1 6 5 h h a a 4 4 3
1 5 5 f 4 2 1 f
1 7 8 o 4 4 4 2 4 4 4 o
1 4 8 2 2 2 2 2 2 2 2 2
1 7 8 6 8 8 8 g 8 8 8 6
1 6 5 2 l 8
y 5 0
1 4 5 2 0 2 2 2 2 2
1 6 6 4 e l 5 l e 4
1 6 7 c i 2 f 2 1 v
1 6 6 h e a e h
1 6 7 h h a v 4 v 4
1 4 8 2 2 2 2 0 2 2 2 2
1 5 7 6 9 1 6 9 6 8 9 6
1 6 7 a
1 a 8 3g 3m 8p 91 79 91 8p 3m 3g
1 5 7 e 9 9 e
1 7 5 10 i 9 i 10
1 6 5 v g g
2 a 8 1o 1u 4d 4l 4d 4l 1u 1o
1 5 7 f
1 4 8 2 5 2
1 6 6 4 4 v 4 4 v
1 4 8 3 4 2 1 7
1 4 8 3 4 2 4 3
1 5 7 4 2
1 5 5 9 9 9 d b 1 1
1 6 7 s m n n m k k k k
1 a 4 1c 1c
1 5 1 4 8 6
1 4 8 2 3 2 2 7
1 5 7 6 9 9 6
1 7 5 9 i 10 i 9
1 a 8 76 3n 1u y bb 94 90 ci 75
1 a 8 76 3n 1u y 5z 7c 3o 1u ch
1 a 8 77 3o 1u 10 b7 94 90 ci 75
1 6 5 4 0 4 2 1 h e
1 6 a 2 4 0 4 4 a a e h h
1 6 a 8 4 0 4 4 a a e h h
1 6 a 4 a 0 4 4 a a e h h
1 6 a m 9 0 4 4 a a e h h
1 6 9 a 0 4 4 a a e h h
1 6 b 4 a 4 0 4 4 a a e h h
1 8 7 3g c a 1m e 9 3d
1 6 7 e h 1 1 1 h e 4 2
1 6 a 2 4 0 v 1 1 f 1 1 v
1 6 a 8 4 0 v 1 1 f 1 1 v
1 6 a 4 a 0 v 1 1 f 1 1 v
1 6 9 a 0 v 1 1 f 1 1 v
1 4 a 1 2 0 7 2 2 2 2 2 7
1 4 a 4 2 0 7 2 2 2 2 2 7
1 4 a 2 5 0 7 2 2 2 2 2 7
1 4 9 5 0 7 2 2 2 2 2 7
1 7 7 u y y 13 y y u
1 6 a m 9 0 h j j l p p h
1 6 a 2 4 0 e h h h h h e
1 6 a 8 4 0 e h h h h h e
1 6 a 4 a 0 e h h h h h e
1 6 a m 9 0 e h h h h h e
1 6 9 a 0 e h h h h h e
1 6 6 h a 4 a h
1 6 8 g e p l l l j e 1
1 6 a 2 4 0 h h h h h h e
1 6 a 8 4 0 h h h h h h e
1 6 a 4 a 0 h h h h h h e
1 6 9 a 0 h h h h h h e
1 6 a 8 4 0 h h a a 4 4 4
1 6 7 1 f h h h f 1
1 5 7 2 5 5 5 9 9 5
1 5 8 2 4 0 6 8 e 9 e
1 5 8 4 2 0 6 8 e 9 e
1 5 8 4 a 0 6 8 e 9 e
1 5 8 a 5 0 6 8 e 9 e
1 5 7 a 0 6 8 e 9 e
1 5 9 4 a 4 0 6 8 e 9 e
1 8 5 1i 20 3i 9 1i
1 5 5 6 9 1 9 6 4 2
1 5 8 2 4 0 6 9 f 1 6
1 5 8 4 2 0 6 9 f 1 6
1 5 8 4 a 0 6 9 f 1 6
1 5 7 a 0 6 9 f 1 6
1 4 8 1 2 0 3 2 2 2 7
1 4 8 4 2 0 3 2 2 2 7
1 4 8 2 5 0 3 2 2 2 7
1 4 7 5 0 3 2 2 2 7
1 5 8 2 c 7 8 e 9 9 6
1 5 8 a 5 0 7 9 9 9 9
1 5 8 2 4 0 6 9 9 9 6
1 5 8 4 2 0 6 9 9 9 6
1 5 8 4 a 0 6 9 9 9 6
1 5 8 a 5 0 6 9 9 9 6
1 5 7 a 0 6 9 9 9 6
1 6 6 4 0 v 0 4
1 5 6 8 6 9 f 9 6 1
1 5 8 2 4 0 9 9 9 9 e
1 5 8 4 2 0 9 9 9 9 e
1 5 8 4 a 0 9 9 9 9 e
1 5 7 a 0 9 9 9 9 e
1 6 8 8 4 0 h h a a 4 4 3
1 5 7 1 1 7 9 9 9 7 1 1
1 6 7 a 0 h h a a 4 4 3
1 6 9 e 0 4 4 a a e h h
1 5 7 6 0 6 8 e 9 e
1 6 a h e 0 4 4 a a e h h
1 5 8 9 6 0 6 8 e 9 e
1 5 7 6 9 9 f 9 9 9 4 8
1 5 5 7 8 e 9 e 4 8
1 6 a 8 4 0 e h 1 1 1 h e
1 5 8 4 2 0 6 9 1 9 6
1 6 a 4 a 0 e h 1 1 1 h e
1 5 8 4 a 0 6 9 1 9 6
1 6 9 4 0 e h 1 1 1 h e
1 5 7 4 0 6 9 1 9 6
1 6 a a 4 0 e h 1 1 1 h e
1 5 8 a 4 0 6 9 1 9 6
1 5 9 5 2 0 7 9 9 9 9 7
1 5 9 k 8 0 8 8 e 9 9 e
1 7 7 u y y 13 y y u
1 6 7 8 s 8 e 9 9 e
1 6 9 e 0 v 1 1 f 1 1 v
1 5 7 6 0 6 9 f 1 6
1 6 a h e 0 v 1 1 f 1 1 v
1 5 8 9 6 0 6 9 f 1 6
1 6 9 4 0 v 1 1 f 1 1 v
1 5 7 4 0 6 9 f 1 6
1 4 7 7 1 1 7 1 1 7 2 4
1 5 5 6 9 f 1 e 2 4
1 6 a a 4 0 v 1 1 f 1 1 v
1 5 8 a 4 0 6 9 f 1 6
1 6 a 4 a 0 e h 1 1 p h u
1 5 8 4 a 0 e 9 9 9 e 8 6
1 6 a h e 0 e h 1 1 p h u
1 5 8 9 6 0 e 9 9 9 e 8 6
1 6 9 4 0 e h 1 1 p h u
1 5 7 4 0 e 9 9 9 e 8 6
1 5 7 e 1 1 d 9 9 6 4 2
1 5 8 4 2 0 e 9 9 e 8 7
1 5 9 4 a 0 9 9 f 9 9 9
1 6 9 2 5 0 2 2 e i i i
1 7 7 i 1r i u i i i
1 6 7 2 f 2 e i i i
1 4 a a 5 0 7 2 2 2 2 2 7
1 4 8 a 5 0 3 2 2 2 7
1 4 9 7 0 7 2 2 2 2 2 7
1 4 7 7 0 3 2 2 2 7
1 4 a 9 6 0 7 2 2 2 2 2 7
1 4 8 9 6 0 3 2 2 2 7
1 3 7 2 2 2 2 2 2 2 1 2
1 3 7 2 0 2 2 2 2 2 1 2
1 2 8 1 0 1 1 1 1 1 1
1 2 5 1 1 1 1 1
1 6 7 h h h h h h d
1 6 7 h 0 h h h h h c
1 4 9 4 a 0 4 4 4 4 4 3
1 5 8 4 a 0 4 4 4 4 4 3
1 5 7 9 5 5 3 5 5 9 2 1
1 5 7 1 1 9 5 3 5 9 2 1
1 5 5 9 5 3 5 9
1 4 9 2 1 0 1 1 1 1 1 7
1 3 9 2 1 0 1 1 1 1 1 2
1 4 7 1 1 1 1 1 1 7 2 1
1 3 7 1 1 1 1 1 1 2 1
1 4 9 5 2 0 1 1 1 1 1 7
1 4 9 5 2 0 2 2 2 2 2 4
1 4 7 1 1 1 5 1 1 7
1 4 7 1 1 5 1 1 1 2
1 5 7 2 2 6 3 2 2 e
1 4 7 2 2 6 3 2 2 4
1 6 a 8 4 0 h j j l p p h
1 5 8 4 2 0 7 9 9 9 9
1 5 7 9 b b d d 9 9 2 1
1 5 5 7 9 9 9 9 2 1
1 6 a a 4 0 h j j l p p h
1 5 8 a 4 0 7 9 9 9 9
1 5 8 2 1 0 7 9 9 9 9
1 5 7 9 b b d d 9 9 8 4
1 5 5 7 9 9 9 9 8 4
1 6 9 e 0 e h h h h h e
1 5 7 6 0 6 9 9 9 6
1 6 a h e 0 e h h h h h e
1 5 8 9 6 0 6 9 9 9 6
1 5 9 a 5 0 6 9 9 9 9 6
1 5 8 a 5 0 6 9 9 9 6
1 6 7 u 5 5 t 5 5 u
1 6 5 a l t 5 q
1 6 a 8 4 0 f h h f 9 h h
1 5 8 4 2 0 d 3 1 1 1
1 5 7 7 9 9 7 5 9 9 2 1
1 4 5 5 3 1 1 1 2 1
1 5 9 5 2 0 7 9 9 7 9 9
1 4 8 5 2 0 5 3 1 1 1
1 5 9 4 2 0 e 1 6 8 8 7
1 5 8 4 2 0 e 1 6 8 7
1 5 9 4 a 0 e 1 6 8 8 7
1 5 8 4 a 0 e 1 6 8 7
1 5 7 e 1 1 6 8 8 7 4 2
1 5 5 e 1 6 8 7 4 2
1 5 9 a 4 0 e 1 6 8 8 7
1 5 8 a 4 0 e 1 6 8 7
1 6 7 v 4 4 4 4 4 4 8 4
1 4 6 2 7 2 2 2 4 2
1 6 9 a 4 0 v 4 4 4 4 4
1 4 9 5 2 0 2 7 2 2 2 4
1 6 7 v 4 4 e 4 4 4
1 4 6 2 7 2 7 2 4
1 6 a m 9 0 h h h h h h e
1 5 8 a 5 0 9 9 9 9 e
1 6 9 e 0 h h h h h h e
1 5 7 6 0 9 9 9 9 e
1 6 a h e 0 h h h h h h e
1 5 8 9 6 0 9 9 9 9 e
1 5 9 4 a 4 9 9 9 9 9 6
1 5 8 4 a 4 9 9 9 9 e
1 5 9 a 5 0 9 9 9 9 9 6
1 5 8 a 5 0 9 9 9 9 e
1 5 7 9 9 9 9 9 9 6 2 4
1 5 5 9 9 9 9 e 4 8
1 8 a 8 k 0 21 21 21 2d 2d y y
1 6 8 4 a 0 l l l a a
1 6 a 4 a 0 h h a a 4 4 4
1 6 8 4 a 0 h h a a 4 4 3
1 6 9 a 0 h h a a 4 4 4
1 6 a 8 4 0 v g 8 4 2 1 v
1 5 8 4 2 0 f 4 2 1 f
1 6 9 4 0 v g 8 4 2 1 v
1 5 7 4 0 f 4 2 1 f
1 6 a a 4 0 v g 8 4 2 1 v
1 5 8 a 4 0 f 4 2 1 f
1 3 7 2 1 1 1 1 1 1
49 5 7 e 1 1 6 8 8 7 0 4 2
1 5 5 e 1 6 8 7 0 4 2
1 6 7 v 4 4 4 4 4 4 0 4 2
1 4 6 2 7 2 2 2 4 0 2 1
a1 4 a 4 2
1 4 a 4 2 0 5
1 6 a 2 1 0 4 4 a a e h h
1 4 6 2 0 0 0 0 0
1 6 a 2 1 0 v 1 1 f 1 1 v
1 6 a 2 1 0 h h h v h h h
1 4 a 2 1 0 7 2 2 2 2 2 7
2 6 a 2 1 0 e h h h h h e
2 6 a 2 1 0 h h a a 4 4 4
1 6 a 2 1 0 e h h h h a r
1 4 a 4 2 0 5 0 2 3 2 2 4
1 6 7 4 4 a a e h h
1 6 7 f h h f h h f
1 5 7 f 1 1 1 1 1 1
1 6 7 4 4 a a h h v
1 6 7 v 1 1 f 1 1 v
1 6 7 v g 8 4 2 1 v
1 6 7 h h h v h h h
1 6 7 e h h n h h e
1 4 7 7 2 2 2 2 2 7
1 6 7 h 9 5 3 5 9 h
1 6 7 4 4 a a a h h
1 8 7 1t 2r 2r 2d 2d 21 21
1 6 7 h j j l p p h
1 5 7 f 0 0 6 0 0 f
1 6 7 e h h h h h e
1 6 7 v h h h h h h
1 6 7 f h h f 1 1 1
2 6 7 v 2 4 8 4 2 v
1 6 7 v 4 4 4 4 4 4
1 6 7 h h a a 4 4 4
1 8 7 8 1q 21 21 21 1q 8
1 6 7 h h a 4 a h h
1 8 7 21 21 21 21 1q 8 8
1 6 7 e h h h h a r
1 4 9 5 0 7 2 2 2 2 2 7
1 6 9 a 0 h h a a 4 4 4
1 5 8 4 2 0 e 9 9 d b
1 5 8 4 2 0 e 1 6 1 e
1 5 8 4 2 0 7 9 9 9 9 8 8
1 4 8 4 2 0 2 3 2 2 4
1 5 a 4 2 0 9 0 9 9 9 9 6
1 5 5 e 9 9 d b
1 5 7 6 9 9 5 9 9 7 1 1
1 6 5 h i a 4 4 2 2
1 5 7 e 1 2 5 9 9 6
1 5 5 e 1 6 1 e
1 5 7 f 4 2 1 1 1 6 8 4
1 5 5 7 9 9 9 9 8 8
1 5 7 6 9 9 f 9 9 6
1 4 5 2 3 2 2 4
1 5 5 9 5 3 5 9
1 5 7 3 4 4 4 a a 9
1 5 5 9 9 9 d b 1 1
1 6 5 h h a a 4
1 5 7 e 1 1 6 1 1 6 8 4
1 5 5 6 9 9 9 6
1 6 5 v a a a p
1 5 5 6 9 9 9 7 1 1
1 5 5 6 9 1 1 6 8 4
1 6 5 u 9 9 9 6
1 5 5 f 2 2 2 c
1 5 5 9 9 9 9 6
1 6 5 9 l l l e 4 4
1 6 5 h i a 4 a 9 h
1 6 5 l l l l e 4 4
1 6 5 a h l l a
1 4 7 5 0 2 3 2 2 4
1 5 7 9 0 9 9 9 9 6
1 5 8 4 2 0 6 9 9 9 6
1 5 8 4 2 0 9 9 9 9 6
1 6 8 8 4 0 a h l l a
1e 6 a 2 4 0 v 1 1 f 1 1 v
1 6 9 a 0 v 1 1 f 1 1 v
1 8 7 v 4 4 1o 1w 1w 1g
1 5 a 4 2 0 f 1 1 1 1 1 1
1 6 7 u 1 1 f 1 1 u
1 5 7 e 1 1 6 8 8 7
1 2 7 1 1 1 1 1 1 1
1 4 8 5 0 2 2 2 2 2 2
1 5 7 8 8 8 8 8 8 7
1 a 7 1o 10 10 6c 84 84 6b
1 8 7 9 9 1l 27 21 21 1l
1 8 7 v 4 4 1o 1w 1w 1w
1 6 a 8 4 0 h 9 5 3 5 9 h
1 6 a 2 4 0 h p p l j j h
1 6 9 i c 0 h a a 4 4 3
1 6 7 h h h h h h v 4
1 6 7 4 4 a a e h h
1 6 7 f 1 1 f h h f
1 6 7 f h h f h h f
1 5 7 f 1 1 1 1 1 1
1 7 7 u i i i h h 1r x x
1 6 7 v 1 1 f 1 1 v
1 8 7 21 16 16 s 16 21 21
1 6 7 e h g c g h e
1 6 7 h p p l j j h
1 6 a h e 0 h p p l j j h
1 6 7 h 9 5 3 5 9 h
1 6 7 u i i i i i h
1 8 7 1t 2r 2r 2d 2d 21 21
1 6 7 h h h v h h h
1 6 7 e h h h h h e
1 6 7 v h h h h h h
1 6 7 f h h f 1 1 1
1 6 7 e h 1 1 1 h e
1 6 7 v 4 4 4 4 4 4
1 6 7 h h a a 4 4 3
1 8 7 8 1q 21 21 21 1q 8
1 6 7 h h a 4 a h h
1 7 7 h h h h h h 1r w w
1 6 7 h h h u g g g
1 8 7 21 21 21 21 21 21 3j
1 9 7 21 21 21 21 21 21 73 3k 3k
1 7 7 3 2 2 u y y u
1 8 7 1t 1t 1t 27 29 29 27
1 6 7 1 1 1 f h h f
1 6 7 e h g s g h e
1 8 7 1l 1x 1x 1z 1x 1x 1l
1 6 7 u h h u i h h
1 5 5 6 8 e 9 e
1 5 7 8 6 1 7 9 9 6
1 5 5 7 9 7 9 7
1 4 5 7 1 1 1 1
1 7 5 u i i h 1r x x
1 5 5 6 9 f 1 6
1 6 5 l l e l l
1 5 5 7 8 6 8 7
1 5 5 9 d b 9 9
1 5 8 9 6 0 9 d b 9 9
1 5 5 9 5 3 5 9
1 6 5 u i i i h
1 6 5 h r r l l
1 5 5 9 9 f 9 9
1 5 5 6 9 9 9 6
1 5 5 f 9 9 9 9
1 5 5 7 9 9 9 7 1 1
1 5 5 6 9 1 9 6
1 6 5 v 4 4 4 4
1 6 5 h h a a 4 4 3
1 8 7 8 8 1q 21 21 21 1q 8 8
1 6 5 h a 4 a h
1 6 5 9 9 9 9 v g g
1 5 5 9 9 e 8 8
1 8 5 21 21 21 21 3j
1 9 5 21 21 21 21 73 3k 3k
1 6 5 3 2 e i e
1 7 5 x x 13 15 13
1 5 5 1 1 7 9 7
1 5 5 7 8 e 8 7
1 7 5 p 11 13 11 p
1 5 5 e 9 e 9 9
1 5 8 2 4 0 6 9 f 1 6
1 5 7 a 0 6 9 f 1 6
1 7 7 2 2 f 2 u y y o
1 4 8 4 2 0 7 1 1 1 1
1 6 6 u 1 f 1 1 u
1 5 6 e 1 6 8 8 7
1 2 6 1 0 1 1 1 1
1 4 6 5 0 2 2 2 2
1 4 6 4 0 4 4 4 4 3
1 a 6 1o 10 6c 84 84 6b
1 8 6 9 9 1r 21 21 1l
1 7 7 2 2 f 2 u y y
1 5 8 4 2 0 9 5 3 5 9
1 5 8 2 4 0 9 d b 9 9
1 6 7 i c 0 h a 4 4 3
1 6 6 h h h h h v 4
1d 5 9 8 8 f 1 1 1 1 1 1
1 5 6 8 8 f 1 1 1
5fm 5 4 v
1 a 4 e7
4 3 7 2 1
1 3 7 2 1
1 3 1 2 1
2 5 7 a 5
1 5 7 a 5
1 5 1 a 5
2 a 8 g g g 3g g g g g g
1 a 8 g g 3g g g g 3g g g
1 a 6 1c 3c 3c 1c
4 7 1 l
a a 7 y l i 8 4k 9g 4i
9 3 5 2 1 2
1 3 5 1 2 1
36 6 7 c i 7 2 7 i c
2y a 7 h j 45 9h 45 p cx
c a 8 7r c2 9e 7m
32 a 6 4 2 e7 2 4
1 a 8 g 1k 2c g g g g g g
1 a 6 1s 3k e7 3k 1s
1 a 8 g g g g g g 2c 1k g
3j 6 4 v
pa a 8 e7 e7 e7 e7 e7 e7 e7 e7 e7
1 a 8 e7 75 75 75 75 75 75 75 e7
h a 8 g 1k 1k 3g 3g 72 72 e7 e7
4 a 8 3 f 1r 73 e7 73 1r f 3
6 a 8 e7 e7 72 72 3g 3g 1k 1k g
4 a 8 ao dc e0 e6 e7 e6 e0 dc ao
b a 8 3g 3m 75 75 75 75 75 3m 3g
4 a 8 3g 72 e7 e7 e7 e7 e7 72 3g
1i a 8 g g 1k e7 3g 1k 30 1w 3m
1 a 8 g g 14 dr 3m 2c 30 1w 3m
2n a 8 5i dr e7 e7 e7 72 3g 1k g`,
  medium: `w 4 0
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
2n a 8 5i dr e7 e7 72 3g 1k g`,
  large: `w 5 0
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
2n c a pa 1jz 1kv 1kv 1kv se e4 6w 34 w`,
};

// Made by `npm run fonts`. The glyphs are under the SIL Open Font License 1.1: see licenses/.
import type { FaceName } from "./faceNames.ts";

export const PACKED_FACES: Record<FaceName, string> = {
  tiny: `w 2 0
x 2 5 1 1 1 0 1
y 4 5 5 5
z 6 5 a v a v a
10 4 5 2 6 3 4 3 2
11 5 5 9 4 2 9
12 5 5 2 5 2 5 a
13 2 5 1 1
14 3 5 2 1 1 1 2
15 3 5 1 2 2 2 1
16 4 5 2 7 2 5
17 4 4 2 7 2
18 3 1 2 1
19 4 3 7
1a 2 1 1
1b 3 5 2 2 1 1 1
1c 4 5 2 5 5 5 2
1d 4 5 2 3 2 2 2
1e 4 5 3 4 2 1 7
1f 4 5 3 4 2 4 3
1g 4 5 4 6 5 7 4
1h 4 5 7 1 3 4 3
1i 4 5 6 1 3 5 2
1j 4 5 7 4 2 2 2
1k 4 5 2 5 2 5 2
1l 4 5 2 5 6 4 3
1m 2 4 1 0 0 1
1n 3 4 2 0 0 2 1
1o 4 5 4 2 1 2 4
1p 4 4 7 0 7
1q 4 5 1 2 4 2 1
1r 4 5 3 4 2 0 2
1s 5 5 6 9 d 1 6
1t 5 5 6 9 f 9 9
1u 5 5 7 9 7 9 7
1v 5 5 6 9 1 9 6
1w 5 5 7 9 9 9 7
1x 5 5 f 1 7 1 f
1y 5 5 f 1 7 1 1
1z 5 5 e 1 d 9 e
20 5 5 9 9 f 9 9
21 2 5 1 1 1 1 1
22 4 5 4 4 4 5 2
23 5 5 9 5 3 5 9
24 4 5 1 1 1 1 7
25 6 5 h r l h h
26 5 5 9 b d 9 9
27 5 5 6 9 9 9 6
28 5 5 7 9 7 1 1
29 5 5 6 9 9 5 a
2a 5 5 7 9 7 9 9
2b 5 5 e 1 6 8 7
2c 4 5 7 2 2 2 2
2d 5 5 9 9 9 9 6
2e 4 5 5 5 5 2 2
2f 6 5 l l l a a
2g 4 5 5 5 2 5 5
2h 4 5 5 5 2 2 2
2i 4 5 7 4 2 1 7
2j 3 5 3 1 1 1 3
2k 3 5 1 1 2 2 2
2l 3 5 3 2 2 2 3
2m 4 5 2 5
2n 4 1 7
2o 3 5 1 2
2p 4 4 6 5 5 6
2q 4 5 1 3 5 5 3
2r 4 4 6 1 1 6
2s 4 5 4 6 5 5 6
2t 4 4 2 7 1 6
2u 3 5 2 1 3 1 1
2v 4 4 6 5 5 6 3
2w 4 5 1 3 5 5 5
2x 2 6 1 0 1 1 1 1
2y 2 6 1 0 1 1 1 1 1
2z 4 5 1 5 3 5 5
30 2 5 1 1 1 1 1
31 6 4 f l l l
32 4 4 3 5 5 5
33 4 4 2 5 5 2
34 4 4 3 5 5 3 1
35 4 4 6 5 5 6 4
36 3 4 3 1 1 1
37 4 4 6 3 4 3
38 3 5 1 3 1 1 2
39 4 4 5 5 5 6
3a 4 4 5 5 2 2
3b 6 4 l l a a
3c 4 4 5 2 2 5
3d 4 4 5 5 5 2 1
3e 4 4 7 2 1 7
3f 4 5 6 2 1 2 6
3g 2 5 1 1 1 1 1
3h 4 5 3 2 4 2 3
3i 3 3 3
4g 2 0
4h 2 5 1 0 1 1 1
4i 4 5 2 6 1 6 2
4j 5 5 4 a 7 2 f
4k 5 4 9 6 6 9
4l 4 5 5 5 2 7 2
4m 2 5 1 1 0 1 1
4n 4 5 6 3 5 6 3
4o 4 5 5
4p 4 5 6 1 1 6
4q 4 5 6 5 5 6
4r 6 4 i 9 i
4s 4 3 7 4
4u 4 5 3 5 3 5
4v 4 5 7
4w 4 5 2 5 2
4x 4 5 2 7 2 0 7
4y 4 5 3 4 2 7
4z 4 5 7 2 4 3
50 3 5 2 1
51 4 4 5 5 5 7 1
52 4 5 6 7 6 4 4
53 2 3 1
54 2 1 1
55 3 5 2 3 2 2
56 4 5 2 5 5 2
57 6 4 9 i 9
58 9 5 i 43 5m 6i 3k
59 a 5 i 5v 7e 3u cg
5a a 5 13 82 b8 cz 74
5b 4 5 2 0 2 1 6
5c 5 8 2 4 0 6 9 f 9 9
5d 5 8 4 2 0 6 9 f 9 9
5e 5 8 6 9 0 6 9 f 9 9
5f 5 7 6 0 6 9 f 9 9
5g 5 7 9 0 6 9 f 9 9
5h 5 8 4 a 4 6 9 f 9 9
5i 6 5 u 5 v 5 t
5j 5 5 6 9 1 9 6 4
5k 5 8 2 4 0 f 1 7 1 f
5l 5 8 4 2 0 f 1 7 1 f
5m 5 8 6 9 0 f 1 7 1 f
5n 5 7 9 0 f 1 7 1 f
5o 3 8 1 2 0 2 2 2 2 2
5p 2 8 2 1 0 1 1 1 1 1
5q 3 8 2 5 0 2 2 2 2 2
5r 3 7 5 0 2 2 2 2 2
5s 5 5 7 9 b 9 7
5t 5 7 6 0 9 b d 9 9
5u 5 8 2 4 0 6 9 9 9 6
5v 5 8 4 2 0 6 9 9 9 6
5w 5 8 6 9 0 6 9 9 9 6
5x 5 7 6 0 6 9 9 9 6
5y 5 7 9 0 6 9 9 9 6
5z 4 4 5 2 5
60 5 5 6 d b 9 6
61 5 8 2 4 0 9 9 9 9 6
62 5 8 4 2 0 9 9 9 9 6
63 5 8 6 9 0 9 9 9 9 6
64 5 7 9 0 9 9 9 9 6
65 4 8 4 2 0 5 5 2 2 2
66 5 5 1 7 9 7 1
67 5 5 6 9 5 9 5
68 4 7 1 2 0 6 5 5 6
69 4 7 4 2 0 6 5 5 6
6a 4 7 2 5 0 6 5 5 6
6b 4 6 6 0 6 5 5 6
6c 4 6 5 0 6 5 5 6
6d 4 7 2 5 2 6 5 5 6
6e 6 4 e t 5 u
6f 4 4 6 1 1 6 2
6g 4 7 1 2 0 2 7 1 6
6h 4 7 4 2 0 2 7 1 6
6i 4 7 2 5 0 2 7 1 6
6j 4 6 5 0 2 7 1 6
6k 3 7 1 2 0 2 2 2 2
6l 2 7 2 1 0 1 1 1 1
6m 3 7 2 5 0 2 2 2 2
6n 3 6 5 0 2 2 2 2
6o 4 5 2 4 6 5 2
6p 4 6 3 0 3 5 5 5
6q 4 7 1 2 0 2 5 5 2
6r 4 7 4 2 0 2 5 5 2
6s 4 7 2 5 0 2 5 5 2
6t 4 6 6 0 2 5 5 2
6u 4 6 5 0 2 5 5 2
6v 4 5 2 0 7 0 2
6w 4 4 2 7 5 2
6x 4 7 1 2 0 5 5 5 6
6y 4 7 4 2 0 5 5 5 6
6z 4 7 2 5 0 5 5 5 6
70 4 6 5 0 5 5 5 6
71 4 7 4 2 0 5 5 5 2 1
72 4 5 1 3 5 5 3 1
73 4 6 5 0 5 5 5 2 1
74 5 7 f 0 6 9 f 9 9
75 4 6 7 0 6 5 5 6
76 5 8 9 6 0 6 9 f 9 9
77 4 7 5 2 0 6 5 5 6
78 5 5 6 9 f 9 9 4
79 4 4 6 5 5 6 2
7a 5 8 4 2 0 6 9 1 9 6
7b 4 7 4 2 0 6 1 1 6
7c 5 8 6 9 0 6 9 1 9 6
7d 4 7 2 5 0 6 1 1 6
7e 5 7 4 0 6 9 1 9 6
7f 4 6 2 0 6 1 1 6
7g 5 8 9 6 0 6 9 1 9 6
7h 4 7 5 2 0 6 1 1 6
7i 5 8 9 6 0 7 9 9 9 7
7j 6 5 k m 5 5 6
7k 5 5 7 9 b 9 7
7l 4 6 4 e 6 5 5 6
7m 5 7 f 0 f 1 7 1 f
7n 4 6 7 0 2 7 1 6
7o 5 8 9 6 0 f 1 7 1 f
7p 4 7 5 2 0 2 7 1 6
7q 5 7 4 0 f 1 7 1 f
7r 4 6 2 0 2 7 1 6
7s 5 5 f 1 7 1 f 4
7t 4 4 2 7 1 6 2
7u 5 8 9 6 0 f 1 7 1 f
7v 4 7 5 2 0 2 7 1 6
7w 5 8 6 9 0 e 1 d 9 e
7x 4 7 2 5 0 6 5 5 6 3
7y 5 8 9 6 0 e 1 d 9 e
7z 4 7 5 2 0 6 5 5 6 3
80 5 7 4 0 e 1 d 9 e
81 4 6 2 0 6 5 5 6 3
82 5 5 e 1 d 9 e 0 4
83 4 7 2 2 0 6 5 5 6 3
84 5 8 6 9 0 9 9 f 9 9
85 4 8 2 5 0 1 3 5 5 5
86 7 6 i 1r i u i i
87 5 6 2 7 6 a a a
88 2 7 3 0 1 1 1 1 1
89 2 6 3 0 1 1 1 1
8a 3 7 7 0 2 2 2 2 2
8b 3 6 7 0 2 2 2 2
8c 3 8 5 2 0 2 2 2 2 2
8d 3 7 5 2 0 2 2 2 2
8e 3 5 2 2 2 2 2 1
8f 3 6 2 0 2 2 2 2 1
8g 2 7 1 0 1 1 1 1 1
8h 2 4 1 1 1 1
8i 6 5 h h h l 9
8j 4 6 5 0 5 5 5 5 4
8k 4 8 2 5 0 4 4 4 5 2
8l 3 7 2 5 0 2 2 2 2 2
8m 5 5 9 5 3 5 9 0 4
8n 4 5 1 5 3 5 5 0 2
8o 4 4 5 3 5 5
8p 4 8 4 2 0 1 1 1 1 7
8q 2 8 2 1 0 1 1 1 1 1
8r 4 5 1 1 1 1 7 0 2
8s 2 5 1 1 1 1 1 0 1
8t 4 5 5 5 1 1 7
8u 4 5 5 5 1 1 1
8v 4 5 1 1 5 1 7
8w 4 5 1 1 5 1 1
8x 5 5 2 6 3 2 e
8y 4 5 2 6 3 2 2
8z 5 8 4 2 0 9 b d 9 9
90 4 7 4 2 0 3 5 5 5
91 5 5 9 b d 9 9 0 4
92 4 4 3 5 5 5 0 2
93 5 8 9 6 0 9 b d 9 9
94 4 7 5 2 0 3 5 5 5
95 6 5 1 d k k k
96 5 5 9 b d 9 9 4
97 4 4 3 5 5 5 2
98 5 7 f 0 6 9 9 9 6
99 4 6 7 0 2 5 5 2
9a 5 8 9 6 0 6 9 9 9 6
9b 4 7 5 2 0 2 5 5 2
9c 5 8 a 5 0 6 9 9 9 6
9d 4 7 a 5 0 2 5 5 2
9e 6 5 u 5 t 5 u
9f 6 4 a t 5 q
9g 5 8 4 2 0 7 9 7 9 9
9h 3 7 2 1 0 3 1 1 1
9i 5 5 7 9 7 9 9 0 4
9j 3 4 3 1 1 1 0 1
9k 5 8 9 6 0 7 9 7 9 9
9l 4 7 5 2 0 6 2 2 2
9m 5 8 4 2 0 e 1 6 8 7
9n 4 7 4 2 0 6 3 4 3
9o 5 8 6 9 0 e 1 6 8 7
9p 4 7 2 5 0 6 3 4 3
9q 5 5 e 1 6 8 7 4
9r 4 4 6 3 4 3 2
9s 5 8 9 6 0 e 1 6 8 7
9t 4 7 5 2 0 6 3 4 3
9u 4 5 7 2 2 2 2 1
9v 3 5 1 3 1 1 2 1
9w 4 8 5 2 0 7 2 2 2 2
9x 5 5 9 b 1 1 2
9y 4 5 7 2 7 2 2
9z 3 6 1 3 1 3 1 2
a0 5 7 6 0 9 9 9 9 6
a1 4 6 6 0 5 5 5 6
a2 5 7 f 0 9 9 9 9 6
a3 4 6 7 0 5 5 5 6
a4 5 8 9 6 0 9 9 9 9 6
a5 4 7 5 2 0 5 5 5 6
a6 5 8 4 a 4 9 9 9 9 6
a7 4 7 2 5 2 5 5 5 6
a8 5 8 a 5 0 9 9 9 9 6
a9 4 7 a 5 0 5 5 5 6
aa 5 5 9 9 9 9 6 4
ab 4 4 5 5 5 6 2
ac 6 8 4 a 0 l l l a a
ad 6 7 4 a 0 l l a a
ae 4 8 2 5 0 5 5 2 2 2
af 4 7 2 5 0 5 5 5 2 1
ag 4 7 5 0 5 5 2 2 2
ah 4 8 4 2 0 7 4 2 1 7
ai 4 7 4 2 0 7 2 1 7
aj 4 7 2 0 7 4 2 1 7
ak 4 6 2 0 7 2 1 7
al 4 8 5 2 0 7 4 2 1 7
am 4 7 5 2 0 7 2 1 7
an 3 5 2 1 1 1 1
ew 5 5 e 1 6 8 7 0 4
ex 4 4 6 3 4 3 0 2
ey 4 5 7 2 2 2 2 0 2
ez 3 5 1 3 1 1 2 0 1
p0 2 5 1 1
p1 4 7 5 0 2 2
p2 7 5 p 11 1o 10 10
p3 2 4 1
p4 7 5 1p 5 s 4 1o
p5 7 5 11 11 1o 10 10
p6 4 5 5 5 4 4 4
p8 7 5 p 11 10 10 o
pa 6 5 l l 8 8 8
pb 8 5 1l 1x 1w 14 30
pc 3 9 5 0 2 2 0 2 2 2 2
pd 5 5 6 9 f 9 9
pe 5 5 7 9 7 9 7
pf 4 5 7 1 1 1 1
pg 6 5 4 a a h v
ph 5 5 f 1 7 1 f
pi 4 5 7 4 2 1 7
pj 5 5 9 9 f 9 9
pk 5 5 6 9 f 9 6
pl 2 5 1 1 1 1 1
pm 5 5 9 5 3 5 9
pn 4 5 2 2 5 5 5
po 6 5 h r l h h
pp 5 5 9 b d 9 9
pq 4 5 7 0 2 0 7
pr 5 5 6 9 9 9 6
ps 5 5 f 9 9 9 9
pt 5 5 7 9 7 1 1
pv 5 5 f 2 4 2 f
pw 4 5 7 2 2 2 2
px 4 5 5 5 2 2 2
py 6 6 4 e l l e 4
pz 4 5 5 5 2 5 5
q0 6 5 l l e 4 4
q1 6 5 e h h a r
q2 3 7 5 0 2 2 2 2 2
q3 4 7 5 0 5 5 2 2 2
q4 4 7 2 2 0 6 5 5 6
q5 4 7 2 2 0 6 3 1 6
q6 4 7 2 2 0 3 5 5 5 4
q7 2 7 1 1 0 1 1 1 1
q8 4 9 5 0 2 2 0 5 5 5 2
q9 4 4 6 5 5 6
qa 4 5 2 5 3 5 3 1
qb 4 4 5 5 2 2 2
qc 4 5 6 2 5 5 2
qd 4 4 6 3 1 6
qe 4 5 7 2 1 1 6 4
qf 4 4 3 5 5 5 4
qg 4 5 2 5 7 5 2
qh 2 4 1 1 1 1
qi 4 4 5 3 5 5
qj 4 5 1 2 2 5 5
qk 4 4 5 5 5 7 1
ql 4 4 5 5 2 2
qm 4 5 6 1 6 1 6 4
qn 4 4 2 5 5 2
qo 4 4 7 5 5 5
qp 4 4 2 5 5 3 1
qq 4 4 6 1 1 6 4
qr 5 4 e 5 5 2
qs 4 4 7 2 2 2
qt 4 4 5 5 5 2
qu 6 4 9 l l e 4 4
qv 4 4 5 5 2 5 5
qw 6 4 l l l e 4 4
qx 6 4 h l l a
qy 3 6 5 0 2 2 2 2
qz 4 6 5 0 5 5 5 2
r0 4 7 2 2 0 2 5 5 2
r1 4 7 2 2 0 5 5 5 2
r2 6 7 4 4 0 h l l a
sg 5 8 2 4 0 f 1 7 1 f
sh 5 7 9 0 f 1 7 1 f
si 6 6 7 2 e i i a
sj 4 8 4 2 0 7 1 1 1 1
sk 5 5 e 1 7 1 e
sl 5 5 e 1 6 8 7
sm 2 5 1 1 1 1 1
sn 3 7 5 0 2 2 2 2 2
so 4 5 4 4 4 5 2
sp 7 5 e a q 16 p
sq 6 5 5 5 f l d
sr 6 5 7 2 e i i
ss 5 8 4 2 0 9 5 3 5 9
st 5 8 2 4 0 9 d b 9 9
su 5 8 9 6 0 9 9 6 4 3
sv 6 5 h h h h v 4
sw 5 5 6 9 f 9 9
sx 5 5 f 1 7 9 7
sy 5 5 7 9 7 9 7
sz 4 5 7 1 1 1 1
t0 6 5 e a a a v h
t1 5 5 f 1 7 1 f
t2 8 5 21 16 s 16 21
t3 4 5 3 4 2 4 3
t4 5 5 9 d b 9 9
t5 5 8 9 6 0 9 d b 9 9
t6 5 5 9 5 3 5 9
t7 5 5 e a a a 9
t8 6 5 h r l h h
t9 5 5 9 9 f 9 9
ta 5 5 6 9 9 9 6
tb 5 5 f 9 9 9 9
tc 5 5 7 9 7 1 1
td 5 5 6 9 1 9 6
te 4 5 7 2 2 2 2
tf 5 5 9 9 6 4 3
tg 6 6 4 e l l e 4
th 4 5 5 5 2 5 5
ti 5 5 9 9 9 9 f 8
tj 5 5 9 9 e 8 8
tk 6 5 l l l l v
tl 6 5 l l l l v g
tm 6 5 3 2 e i e
tn 7 5 x x 13 15 13
to 5 5 1 1 7 9 7
tp 5 5 7 8 e 8 7
tq 7 5 p 11 13 11 p
tr 5 5 e 9 e 9 9
ts 4 4 6 5 5 6
tt 4 5 6 1 3 5 2
tu 4 4 3 7 5 3
tv 4 4 7 1 1 1
tw 6 4 e a a v h
tx 4 4 2 7 1 6
ty 6 4 l e e l
tz 4 4 3 2 4 3
u0 5 4 9 d b 9
u1 5 7 9 6 0 9 d b 9
u2 4 4 5 3 5 5
u3 5 4 e a a 9
u4 6 4 h r l h
u5 4 4 5 7 5 5
u6 4 4 2 5 5 2
u7 4 4 7 5 5 5
u8 4 4 3 5 5 3 1
u9 4 4 6 1 1 6
ua 4 4 7 2 2 2
ub 4 4 5 5 5 2 1
uc 6 5 4 e l l e 4
ud 4 4 5 2 2 5
ue 4 4 5 5 5 7 4
uf 4 4 5 5 6 4
ug 6 4 l l l v
uh 6 4 l l l v g
ui 5 4 3 6 a 6
uj 6 4 h j l j
uk 4 4 1 3 5 3
ul 4 4 3 6 4 3
um 6 4 9 n l 9
un 4 4 6 5 6 5
uo 4 7 1 2 0 2 7 1 6
up 4 6 5 0 2 7 1 6
uq 5 6 2 7 6 a a a 8
ur 4 7 4 2 0 7 1 1 1
us 4 4 6 3 1 6
ut 4 4 6 3 4 3
uu 2 6 1 0 1 1 1 1
uv 3 6 5 0 2 2 2 2
uw 2 6 1 0 1 1 1 1 1
ux 7 4 e q 16 p
uy 6 4 5 f l d
uz 5 6 2 7 6 a a a
v0 4 7 4 2 0 5 3 5 5
v1 5 7 2 4 0 9 d b 9
v2 4 7 5 2 0 5 5 5 2 1
v3 4 4 5 5 5 7 2
wg 4 6 4 7 1 1 1 1
wh 4 5 4 7 1 1 1
6c3 4 3 7
6c4 6 3 v
6c8 2 6 1 1
6c9 2 6 1 1
6ca 2 1 1 1
6cc 4 6 5 5
6cd 4 6 5 5
6ce 4 1 5 5
6cg 4 5 2 7 2 2 2
6ch 6 7 4 v 4 4 4 v 4
6ci 3 4 3 3
6cm 6 1 l
6cw 8 7 a 5 5 2 16 2d 15
6d5 3 4 2 1 2
6d6 3 4 1 2 1
6gc 5 5 6 9 3 9 6
6ja 9 5 21 4r 25 9 9
6jm 7 5 1r 1m 16
6mo 8 6 4 2 3j 2 4
6mp 6 5 4 e v 4 4
6mq 8 6 g w 3j w g
6mr 6 5 4 4 v e 4
6qa 3 3 3
7fk 8 7 3j 3j 3j 3j 3j 3j 3j
7fl 8 7 3j 1t 1t 1t 1t 1t 3j
7g2 8 7 8 s s 1q 1q 3j 3j
7g6 8 7 3 f 1r 3j 1r f 3
7gc 8 7 3j 3j 1q 1q s s 8
7gg 8 7 2o 3c 3i 3j 3i 3c 2o
7gr 8 7 s y 1t 1t 1t y s
7gv 8 7 s 1q 3j 3j 3j 1q s
7id 8 7 8 8 3j 1q s k y
7ie 8 7 8 8 3b y s k y
7l1 8 7 1i 3j 3j 3j 1q s 8`,
  small: `w 5 0
x 4 7 2 2 2 2 2 0 2
y 6 7 a a
z 6 7 a v a a a v a
10 6 8 4 e l 5 e k l e 4
11 8 7 y l i 8 10 2c y
12 7 7 4 a a 12 15 h 1a
13 4 7 2 2
14 6 8 8 4 4 2 2 2 4 4 8
15 6 8 2 4 4 8 8 8 4 4 2
16 6 6 4 l e l 4
17 6 6 4 4 v 4 4
18 4 1 2 2 1
19 6 4 v
1a 4 1 2
1b 5 8 8 8 4 4 2 2 2 1 1
1c 5 7 6 9 d b 9 9 6
1d 5 7 4 6 4 4 4 4 e
1e 5 7 6 9 8 4 2 1 f
1f 5 7 6 9 8 4 8 9 6
1g 5 7 c a a 9 9 f 8
1h 5 7 f 1 1 7 8 8 7
1i 5 7 6 9 1 7 9 9 6
1j 5 7 f 8 8 4 4 4 4
1k 5 7 6 9 9 6 9 9 6
1l 5 7 6 9 9 e 8 9 6
1m 4 5 2 0 0 0 2
1n 4 5 2 0 0 0 2 2 1
1o 4 6 4 2 1 2 4
1p 6 5 v 0 v
1q 4 6 1 2 4 2 1
1r 6 7 e h g 8 4 0 4
1s 6 7 e h p l l t 1 e
1t 6 7 4 4 a a e h h
1u 6 7 f h h f h h f
1v 6 7 e h 1 1 1 h e
1w 6 7 f h h h h h f
1x 6 7 v 1 1 f 1 1 v
1y 6 7 v 1 1 f 1 1 1
1z 6 7 e h 1 1 p h u
20 6 7 h h h v h h h
21 4 7 7 2 2 2 2 2 7
22 5 7 8 8 8 8 9 9 6
23 6 7 h 9 5 3 5 9 h
24 5 7 1 1 1 1 1 1 f
25 8 7 1t 2r 2r 2d 2d 21 21
26 6 7 h j j l p p h
27 6 7 e h h h h h e
28 6 7 f h h f 1 1 1
29 6 7 e h h h l 9 m
2a 6 7 f h h f 9 h h
2b 6 7 e h 1 e g h e
2c 6 7 v 4 4 4 4 4 4
2d 6 7 h h h h h h e
2e 6 7 h h a a a 4 4
2f 8 7 21 21 21 2d 2d y y
2g 6 7 h h a 4 a h h
2h 6 7 h h a a 4 4 4
2i 6 7 v g 8 4 2 1 v
2j 6 8 e 2 2 2 2 2 2 2 e
2k 5 8 1 1 2 2 4 4 4 8 8
2l 6 8 e 8 8 8 8 8 8 8 e
2m 4 7 2 5
2n 5 0 0 f
2o 5 7 2 4
2p 5 5 6 8 e 9 e
2q 5 7 1 1 7 9 9 9 7
2r 5 5 6 9 1 9 6
2s 5 7 8 8 e 9 9 9 e
2t 5 5 6 9 f 1 6
2u 5 7 c 2 f 2 2 2 2
2v 5 5 e 9 9 9 e 8 6
2w 5 7 1 1 7 9 9 9 9
2x 4 7 2 0 3 2 2 2 7
2y 4 7 4 0 7 4 4 4 4 4 3
2z 5 7 1 1 9 5 3 5 9
30 4 7 3 2 2 2 2 2 6
31 6 5 b l l l l
32 5 5 7 9 9 9 9
33 5 5 6 9 9 9 6
34 5 5 7 9 9 9 7 1 1
35 5 5 e 9 9 9 e 8 8
36 5 5 d 3 1 1 1
37 5 5 e 1 6 8 7
38 5 7 2 2 f 2 2 2 c
39 5 5 9 9 9 9 e
3a 6 5 h h a a 4
3b 6 5 l l l a a
3c 6 5 h a 4 a h
3d 6 5 h h a a 4 4 3
3e 5 5 f 4 2 1 f
3f 7 8 o 4 4 4 2 4 4 4 o
3g 4 8 2 2 2 2 2 2 2 2 2
3h 7 8 6 8 8 8 g 8 8 8 6
3i 6 5 2 l 8
4g 5 0
4h 4 5 2 0 2 2 2 2 2
4i 6 6 4 e l 5 l e 4
4j 6 7 c i 2 f 2 1 v
4k 6 6 h e a e h
4l 6 7 h h a v 4 v 4
4m 4 8 2 2 2 2 0 2 2 2 2
4n 5 7 6 9 1 6 9 6 8 9 6
4o 6 7 a
4p a 8 3g 3m 8p 91 79 91 8p 3m 3g
4q 5 7 e 9 9 e
4r 7 5 10 i 9 i 10
4s 6 5 v g g
4u a 8 1o 1u 4d 4l 4d 4l 1u 1o
4v 5 7 f
4w 4 8 2 5 2
4x 6 6 4 4 v 4 4 v
4y 4 8 3 4 2 1 7
4z 4 8 3 4 2 4 3
50 5 7 4 2
51 5 5 9 9 9 d b 1 1
52 6 7 s m n n m k k k k
53 a 4 1c 1c
54 5 1 4 8 6
55 4 8 2 3 2 2 7
56 5 7 6 9 9 6
57 7 5 9 i 10 i 9
58 a 8 76 3n 1u y bb 94 90 ci 75
59 a 8 76 3n 1u y 5z 7c 3o 1u ch
5a a 8 77 3o 1u 10 b7 94 90 ci 75
5b 6 5 4 0 4 2 1 h e
5c 6 a 2 4 0 4 4 a a e h h
5d 6 a 8 4 0 4 4 a a e h h
5e 6 a 4 a 0 4 4 a a e h h
5f 6 a m 9 0 4 4 a a e h h
5g 6 9 a 0 4 4 a a e h h
5h 6 b 4 a 4 0 4 4 a a e h h
5i 8 7 3g c a 1m e 9 3d
5j 6 7 e h 1 1 1 h e 4 2
5k 6 a 2 4 0 v 1 1 f 1 1 v
5l 6 a 8 4 0 v 1 1 f 1 1 v
5m 6 a 4 a 0 v 1 1 f 1 1 v
5n 6 9 a 0 v 1 1 f 1 1 v
5o 4 a 1 2 0 7 2 2 2 2 2 7
5p 4 a 4 2 0 7 2 2 2 2 2 7
5q 4 a 2 5 0 7 2 2 2 2 2 7
5r 4 9 5 0 7 2 2 2 2 2 7
5s 7 7 u y y 13 y y u
5t 6 a m 9 0 h j j l p p h
5u 6 a 2 4 0 e h h h h h e
5v 6 a 8 4 0 e h h h h h e
5w 6 a 4 a 0 e h h h h h e
5x 6 a m 9 0 e h h h h h e
5y 6 9 a 0 e h h h h h e
5z 6 6 h a 4 a h
60 6 8 g e p l l l j e 1
61 6 a 2 4 0 h h h h h h e
62 6 a 8 4 0 h h h h h h e
63 6 a 4 a 0 h h h h h h e
64 6 9 a 0 h h h h h h e
65 6 a 8 4 0 h h a a 4 4 4
66 6 7 1 f h h h f 1
67 5 7 2 5 5 5 9 9 5
68 5 8 2 4 0 6 8 e 9 e
69 5 8 4 2 0 6 8 e 9 e
6a 5 8 4 a 0 6 8 e 9 e
6b 5 8 a 5 0 6 8 e 9 e
6c 5 7 a 0 6 8 e 9 e
6d 5 9 4 a 4 0 6 8 e 9 e
6e 8 5 1i 20 3i 9 1i
6f 5 5 6 9 1 9 6 4 2
6g 5 8 2 4 0 6 9 f 1 6
6h 5 8 4 2 0 6 9 f 1 6
6i 5 8 4 a 0 6 9 f 1 6
6j 5 7 a 0 6 9 f 1 6
6k 4 8 1 2 0 3 2 2 2 7
6l 4 8 4 2 0 3 2 2 2 7
6m 4 8 2 5 0 3 2 2 2 7
6n 4 7 5 0 3 2 2 2 7
6o 5 8 2 c 7 8 e 9 9 6
6p 5 8 a 5 0 7 9 9 9 9
6q 5 8 2 4 0 6 9 9 9 6
6r 5 8 4 2 0 6 9 9 9 6
6s 5 8 4 a 0 6 9 9 9 6
6t 5 8 a 5 0 6 9 9 9 6
6u 5 7 a 0 6 9 9 9 6
6v 6 6 4 0 v 0 4
6w 5 6 8 6 9 f 9 6 1
6x 5 8 2 4 0 9 9 9 9 e
6y 5 8 4 2 0 9 9 9 9 e
6z 5 8 4 a 0 9 9 9 9 e
70 5 7 a 0 9 9 9 9 e
71 6 8 8 4 0 h h a a 4 4 3
72 5 7 1 1 7 9 9 9 7 1 1
73 6 7 a 0 h h a a 4 4 3
74 6 9 e 0 4 4 a a e h h
75 5 7 6 0 6 8 e 9 e
76 6 a h e 0 4 4 a a e h h
77 5 8 9 6 0 6 8 e 9 e
78 5 7 6 9 9 f 9 9 9 4 8
79 5 5 7 8 e 9 e 4 8
7a 6 a 8 4 0 e h 1 1 1 h e
7b 5 8 4 2 0 6 9 1 9 6
7c 6 a 4 a 0 e h 1 1 1 h e
7d 5 8 4 a 0 6 9 1 9 6
7e 6 9 4 0 e h 1 1 1 h e
7f 5 7 4 0 6 9 1 9 6
7g 6 a a 4 0 e h 1 1 1 h e
7h 5 8 a 4 0 6 9 1 9 6
7i 5 9 5 2 0 7 9 9 9 9 7
7j 5 9 k 8 0 8 8 e 9 9 e
7k 7 7 u y y 13 y y u
7l 6 7 8 s 8 e 9 9 e
7m 6 9 e 0 v 1 1 f 1 1 v
7n 5 7 6 0 6 9 f 1 6
7o 6 a h e 0 v 1 1 f 1 1 v
7p 5 8 9 6 0 6 9 f 1 6
7q 6 9 4 0 v 1 1 f 1 1 v
7r 5 7 4 0 6 9 f 1 6
7s 4 7 7 1 1 7 1 1 7 2 4
7t 5 5 6 9 f 1 e 2 4
7u 6 a a 4 0 v 1 1 f 1 1 v
7v 5 8 a 4 0 6 9 f 1 6
7w 6 a 4 a 0 e h 1 1 p h u
7x 5 8 4 a 0 e 9 9 9 e 8 6
7y 6 a h e 0 e h 1 1 p h u
7z 5 8 9 6 0 e 9 9 9 e 8 6
80 6 9 4 0 e h 1 1 p h u
81 5 7 4 0 e 9 9 9 e 8 6
82 5 7 e 1 1 d 9 9 6 4 2
83 5 8 4 2 0 e 9 9 e 8 7
84 5 9 4 a 0 9 9 f 9 9 9
85 6 9 2 5 0 2 2 e i i i
86 7 7 i 1r i u i i i
87 6 7 2 f 2 e i i i
88 4 a a 5 0 7 2 2 2 2 2 7
89 4 8 a 5 0 3 2 2 2 7
8a 4 9 7 0 7 2 2 2 2 2 7
8b 4 7 7 0 3 2 2 2 7
8c 4 a 9 6 0 7 2 2 2 2 2 7
8d 4 8 9 6 0 3 2 2 2 7
8e 3 7 2 2 2 2 2 2 2 1 2
8f 3 7 2 0 2 2 2 2 2 1 2
8g 2 8 1 0 1 1 1 1 1 1
8h 2 5 1 1 1 1 1
8i 6 7 h h h h h h d
8j 6 7 h 0 h h h h h c
8k 4 9 4 a 0 4 4 4 4 4 3
8l 5 8 4 a 0 4 4 4 4 4 3
8m 5 7 9 5 5 3 5 5 9 2 1
8n 5 7 1 1 9 5 3 5 9 2 1
8o 5 5 9 5 3 5 9
8p 4 9 2 1 0 1 1 1 1 1 7
8q 3 9 2 1 0 1 1 1 1 1 2
8r 4 7 1 1 1 1 1 1 7 2 1
8s 3 7 1 1 1 1 1 1 2 1
8t 4 9 5 2 0 1 1 1 1 1 7
8u 4 9 5 2 0 2 2 2 2 2 4
8v 4 7 1 1 1 5 1 1 7
8w 4 7 1 1 5 1 1 1 2
8x 5 7 2 2 6 3 2 2 e
8y 4 7 2 2 6 3 2 2 4
8z 6 a 8 4 0 h j j l p p h
90 5 8 4 2 0 7 9 9 9 9
91 5 7 9 b b d d 9 9 2 1
92 5 5 7 9 9 9 9 2 1
93 6 a a 4 0 h j j l p p h
94 5 8 a 4 0 7 9 9 9 9
95 5 8 2 1 0 7 9 9 9 9
96 5 7 9 b b d d 9 9 8 4
97 5 5 7 9 9 9 9 8 4
98 6 9 e 0 e h h h h h e
99 5 7 6 0 6 9 9 9 6
9a 6 a h e 0 e h h h h h e
9b 5 8 9 6 0 6 9 9 9 6
9c 5 9 a 5 0 6 9 9 9 9 6
9d 5 8 a 5 0 6 9 9 9 6
9e 6 7 u 5 5 t 5 5 u
9f 6 5 a l t 5 q
9g 6 a 8 4 0 f h h f 9 h h
9h 5 8 4 2 0 d 3 1 1 1
9i 5 7 7 9 9 7 5 9 9 2 1
9j 4 5 5 3 1 1 1 2 1
9k 5 9 5 2 0 7 9 9 7 9 9
9l 4 8 5 2 0 5 3 1 1 1
9m 5 9 4 2 0 e 1 6 8 8 7
9n 5 8 4 2 0 e 1 6 8 7
9o 5 9 4 a 0 e 1 6 8 8 7
9p 5 8 4 a 0 e 1 6 8 7
9q 5 7 e 1 1 6 8 8 7 4 2
9r 5 5 e 1 6 8 7 4 2
9s 5 9 a 4 0 e 1 6 8 8 7
9t 5 8 a 4 0 e 1 6 8 7
9u 6 7 v 4 4 4 4 4 4 8 4
9v 4 6 2 7 2 2 2 4 2
9w 6 9 a 4 0 v 4 4 4 4 4
9x 4 9 5 2 0 2 7 2 2 2 4
9y 6 7 v 4 4 e 4 4 4
9z 4 6 2 7 2 7 2 4
a0 6 a m 9 0 h h h h h h e
a1 5 8 a 5 0 9 9 9 9 e
a2 6 9 e 0 h h h h h h e
a3 5 7 6 0 9 9 9 9 e
a4 6 a h e 0 h h h h h h e
a5 5 8 9 6 0 9 9 9 9 e
a6 5 9 4 a 4 9 9 9 9 9 6
a7 5 8 4 a 4 9 9 9 9 e
a8 5 9 a 5 0 9 9 9 9 9 6
a9 5 8 a 5 0 9 9 9 9 e
aa 5 7 9 9 9 9 9 9 6 2 4
ab 5 5 9 9 9 9 e 4 8
ac 8 a 8 k 0 21 21 21 2d 2d y y
ad 6 8 4 a 0 l l l a a
ae 6 a 4 a 0 h h a a 4 4 4
af 6 8 4 a 0 h h a a 4 4 3
ag 6 9 a 0 h h a a 4 4 4
ah 6 a 8 4 0 v g 8 4 2 1 v
ai 5 8 4 2 0 f 4 2 1 f
aj 6 9 4 0 v g 8 4 2 1 v
ak 5 7 4 0 f 4 2 1 f
al 6 a a 4 0 v g 8 4 2 1 v
am 5 8 a 4 0 f 4 2 1 f
an 3 7 2 1 1 1 1 1 1
ew 5 7 e 1 1 6 8 8 7 0 4 2
ex 5 5 e 1 6 8 7 0 4 2
ey 6 7 v 4 4 4 4 4 4 0 4 2
ez 4 6 2 7 2 2 2 4 0 2 1
p0 4 a 4 2
p1 4 a 4 2 0 5
p2 6 a 2 1 0 4 4 a a e h h
p3 4 6 2 0 0 0 0 0
p4 6 a 2 1 0 v 1 1 f 1 1 v
p5 6 a 2 1 0 h h h v h h h
p6 4 a 2 1 0 7 2 2 2 2 2 7
p8 6 a 2 1 0 e h h h h h e
pa 6 a 2 1 0 h h a a 4 4 4
pb 6 a 2 1 0 e h h h h a r
pc 4 a 4 2 0 5 0 2 3 2 2 4
pd 6 7 4 4 a a e h h
pe 6 7 f h h f h h f
pf 5 7 f 1 1 1 1 1 1
pg 6 7 4 4 a a h h v
ph 6 7 v 1 1 f 1 1 v
pi 6 7 v g 8 4 2 1 v
pj 6 7 h h h v h h h
pk 6 7 e h h n h h e
pl 4 7 7 2 2 2 2 2 7
pm 6 7 h 9 5 3 5 9 h
pn 6 7 4 4 a a a h h
po 8 7 1t 2r 2r 2d 2d 21 21
pp 6 7 h j j l p p h
pq 5 7 f 0 0 6 0 0 f
pr 6 7 e h h h h h e
ps 6 7 v h h h h h h
pt 6 7 f h h f 1 1 1
pv 6 7 v 2 4 8 4 2 v
pw 6 7 v 4 4 4 4 4 4
px 6 7 h h a a 4 4 4
py 8 7 8 1q 21 21 21 1q 8
pz 6 7 h h a 4 a h h
q0 8 7 21 21 21 21 1q 8 8
q1 6 7 e h h h h a r
q2 4 9 5 0 7 2 2 2 2 2 7
q3 6 9 a 0 h h a a 4 4 4
q4 5 8 4 2 0 e 9 9 d b
q5 5 8 4 2 0 e 1 6 1 e
q6 5 8 4 2 0 7 9 9 9 9 8 8
q7 4 8 4 2 0 2 3 2 2 4
q8 5 a 4 2 0 9 0 9 9 9 9 6
q9 5 5 e 9 9 d b
qa 5 7 6 9 9 5 9 9 7 1 1
qb 6 5 h i a 4 4 2 2
qc 5 7 e 1 2 5 9 9 6
qd 5 5 e 1 6 1 e
qe 5 7 f 4 2 1 1 1 6 8 4
qf 5 5 7 9 9 9 9 8 8
qg 5 7 6 9 9 f 9 9 6
qh 4 5 2 3 2 2 4
qi 5 5 9 5 3 5 9
qj 5 7 3 4 4 4 a a 9
qk 5 5 9 9 9 d b 1 1
ql 6 5 h h a a 4
qm 5 7 e 1 1 6 1 1 6 8 4
qn 5 5 6 9 9 9 6
qo 6 5 v a a a p
qp 5 5 6 9 9 9 7 1 1
qq 5 5 6 9 1 1 6 8 4
qr 6 5 u 9 9 9 6
qs 5 5 f 2 2 2 c
qt 5 5 9 9 9 9 6
qu 6 5 9 l l l e 4 4
qv 6 5 h i a 4 a 9 h
qw 6 5 l l l l e 4 4
qx 6 5 a h l l a
qy 4 7 5 0 2 3 2 2 4
qz 5 7 9 0 9 9 9 9 6
r0 5 8 4 2 0 6 9 9 9 6
r1 5 8 4 2 0 9 9 9 9 6
r2 6 8 8 4 0 a h l l a
sg 6 a 2 4 0 v 1 1 f 1 1 v
sh 6 9 a 0 v 1 1 f 1 1 v
si 8 7 v 4 4 1o 1w 1w 1g
sj 5 a 4 2 0 f 1 1 1 1 1 1
sk 6 7 u 1 1 f 1 1 u
sl 5 7 e 1 1 6 8 8 7
sm 2 7 1 1 1 1 1 1 1
sn 4 8 5 0 2 2 2 2 2 2
so 5 7 8 8 8 8 8 8 7
sp a 7 1o 10 10 6c 84 84 6b
sq 8 7 9 9 1l 27 21 21 1l
sr 8 7 v 4 4 1o 1w 1w 1w
ss 6 a 8 4 0 h 9 5 3 5 9 h
st 6 a 2 4 0 h p p l j j h
su 6 9 i c 0 h a a 4 4 3
sv 6 7 h h h h h h v 4
sw 6 7 4 4 a a e h h
sx 6 7 f 1 1 f h h f
sy 6 7 f h h f h h f
sz 5 7 f 1 1 1 1 1 1
t0 7 7 u i i i h h 1r x x
t1 6 7 v 1 1 f 1 1 v
t2 8 7 21 16 16 s 16 21 21
t3 6 7 e h g c g h e
t4 6 7 h p p l j j h
t5 6 a h e 0 h p p l j j h
t6 6 7 h 9 5 3 5 9 h
t7 6 7 u i i i i i h
t8 8 7 1t 2r 2r 2d 2d 21 21
t9 6 7 h h h v h h h
ta 6 7 e h h h h h e
tb 6 7 v h h h h h h
tc 6 7 f h h f 1 1 1
td 6 7 e h 1 1 1 h e
te 6 7 v 4 4 4 4 4 4
tf 6 7 h h a a 4 4 3
tg 8 7 8 1q 21 21 21 1q 8
th 6 7 h h a 4 a h h
ti 7 7 h h h h h h 1r w w
tj 6 7 h h h u g g g
tk 8 7 21 21 21 21 21 21 3j
tl 9 7 21 21 21 21 21 21 73 3k 3k
tm 7 7 3 2 2 u y y u
tn 8 7 1t 1t 1t 27 29 29 27
to 6 7 1 1 1 f h h f
tp 6 7 e h g s g h e
tq 8 7 1l 1x 1x 1z 1x 1x 1l
tr 6 7 u h h u i h h
ts 5 5 6 8 e 9 e
tt 5 7 8 6 1 7 9 9 6
tu 5 5 7 9 7 9 7
tv 4 5 7 1 1 1 1
tw 7 5 u i i h 1r x x
tx 5 5 6 9 f 1 6
ty 6 5 l l e l l
tz 5 5 7 8 6 8 7
u0 5 5 9 d b 9 9
u1 5 8 9 6 0 9 d b 9 9
u2 5 5 9 5 3 5 9
u3 6 5 u i i i h
u4 6 5 h r r l l
u5 5 5 9 9 f 9 9
u6 5 5 6 9 9 9 6
u7 5 5 f 9 9 9 9
u8 5 5 7 9 9 9 7 1 1
u9 5 5 6 9 1 9 6
ua 6 5 v 4 4 4 4
ub 6 5 h h a a 4 4 3
uc 8 7 8 8 1q 21 21 21 1q 8 8
ud 6 5 h a 4 a h
ue 6 5 9 9 9 9 v g g
uf 5 5 9 9 e 8 8
ug 8 5 21 21 21 21 3j
uh 9 5 21 21 21 21 73 3k 3k
ui 6 5 3 2 e i e
uj 7 5 x x 13 15 13
uk 5 5 1 1 7 9 7
ul 5 5 7 8 e 8 7
um 7 5 p 11 13 11 p
un 5 5 e 9 e 9 9
uo 5 8 2 4 0 6 9 f 1 6
up 5 7 a 0 6 9 f 1 6
uq 7 7 2 2 f 2 u y y o
ur 4 8 4 2 0 7 1 1 1 1
us 6 6 u 1 f 1 1 u
ut 5 6 e 1 6 8 8 7
uu 2 6 1 0 1 1 1 1
uv 4 6 5 0 2 2 2 2
uw 4 6 4 0 4 4 4 4 3
ux a 6 1o 10 6c 84 84 6b
uy 8 6 9 9 1r 21 21 1l
uz 7 7 2 2 f 2 u y y
v0 5 8 4 2 0 9 5 3 5 9
v1 5 8 2 4 0 9 d b 9 9
v2 6 7 i c 0 h a 4 4 3
v3 6 6 h h h h h v 4
wg 5 9 8 8 f 1 1 1 1 1 1
wh 5 6 8 8 f 1 1 1
6c3 5 4 v
6c4 a 4 e7
6c8 3 7 2 1
6c9 3 7 2 1
6ca 3 1 2 1
6cc 5 7 a 5
6cd 5 7 a 5
6ce 5 1 a 5
6cg a 8 g g g 3g g g g g g
6ch a 8 g g 3g g g g 3g g g
6ci a 6 1c 3c 3c 1c
6cm 7 1 l
6cw a 7 y l i 8 4k 9g 4i
6d5 3 5 2 1 2
6d6 3 5 1 2 1
6gc 6 7 c i 7 2 7 i c
6ja a 7 h j 45 9h 45 p cx
6jm a 8 7r c2 9e 7m
6mo a 6 4 2 e7 2 4
6mp a 8 g 1k 2c g g g g g g
6mq a 6 1s 3k e7 3k 1s
6mr a 8 g g g g g g 2c 1k g
6qa 6 4 v
7fk a 8 e7 e7 e7 e7 e7 e7 e7 e7 e7
7fl a 8 e7 75 75 75 75 75 75 75 e7
7g2 a 8 g 1k 1k 3g 3g 72 72 e7 e7
7g6 a 8 3 f 1r 73 e7 73 1r f 3
7gc a 8 e7 e7 72 72 3g 3g 1k 1k g
7gg a 8 ao dc e0 e6 e7 e6 e0 dc ao
7gr a 8 3g 3m 75 75 75 75 75 3m 3g
7gv a 8 3g 72 e7 e7 e7 e7 e7 72 3g
7id a 8 g g 1k e7 3g 1k 30 1w 3m
7ie a 8 g g 14 dr 3m 2c 30 1w 3m
7l1 a 8 5i dr e7 e7 e7 72 3g 1k g`,
  medium: `w 4 0
x 4 9 2 2 2 2 2 2 0 2 2
y 4 9 5 5
z 8 9 14 14 3i k k k 1r a a
10 6 9 4 e l 5 e k l e 4
11 8 9 y 11 l i 8 10 2c 2a y
12 7 9 4 a a a 4 16 h h 1a
13 2 9 1 1
14 4 9 4 2 2 1 1 1 2 2 4
15 4 9 1 2 2 4 4 4 2 2 1
16 6 8 4 l e 4 e l 4
17 6 7 4 4 v 4 4
18 4 1 2 1
19 5 5 f
1a 4 1 2
1b 4 9 4 4 4 2 2 2 1 1 1
1c 6 9 e h h h h h h h e
1d 4 9 3 2 2 2 2 2 2 2 2
1e 6 9 f g g g e 1 1 1 v
1f 6 9 f g g g e g g g f
1g 7 9 h h h h h 1q g g g
1h 6 9 v 1 1 1 f g g g f
1i 6 9 e 1 1 1 f h h h e
1j 6 9 v g g 8 4 4 4 4 4
1k 6 9 e h h h e h h h e
1l 6 9 e h h h u g g g e
1m 4 6 2 0 0 2
1n 4 6 2 0 0 2 1
1o 4 7 4 2 1 2 4
1p 5 6 f 0 f
1q 4 7 1 2 4 2 1
1r 5 9 7 8 8 4 2 2 0 2 2
1s 8 9 s y 2h 2d 2d 2d 1l 2 1o
1t 6 9 4 4 a a a v h h h
1u 6 9 f h h h f h h h f
1v 6 9 u 1 1 1 1 1 1 1 u
1w 6 9 f h h h h h h h f
1x 5 9 f 1 1 1 f 1 1 1 f
1y 5 9 f 1 1 1 f 1 1 1 1
1z 6 9 u 1 1 1 t h h h e
20 6 9 h h h h v h h h h
21 2 9 1 1 1 1 1 1 1 1 1
22 5 9 8 8 8 8 8 8 8 8 7
23 6 9 h 9 9 5 3 5 9 9 h
24 5 9 1 1 1 1 1 1 1 1 f
25 6 9 h h r r l l h h h
26 6 9 h j j l l p p h h
27 6 9 e h h h h h h h e
28 6 9 f h h h f 1 1 1 1
29 6 9 e h h h h h h l e o
2a 6 9 f h h h f 9 9 h h
2b 5 9 e 1 1 1 6 8 8 8 7
2c 6 9 v 4 4 4 4 4 4 4 4
2d 6 9 h h h h h h h h e
2e 6 9 h h h a a a a 4 4
2f 6 9 h h l l l l a a a
2g 6 9 h h a a 4 a a h h
2h 6 9 h h a a 4 4 4 4 4
2i 5 9 f 8 4 4 6 2 2 1 f
2j 4 9 7 1 1 1 1 1 1 1 7
2k 4 9 1 1 1 2 2 2 4 4 4
2l 4 9 7 4 4 4 4 4 4 4 7
2m 4 9 2 5
2n 6 1 v
2o 3 9 1 2
2p 6 6 f g u h h u
2q 6 9 1 1 1 f h h h h f
2r 6 6 u 1 1 1 1 u
2s 6 9 g g g u h h h h u
2t 6 6 e h v 1 1 u
2u 5 9 c 2 2 f 2 2 2 2 2
2v 6 6 u h h h u g f
2w 6 9 1 1 1 f h h h h h
2x 2 8 1 0 1 1 1 1 1 1
2y 4 8 4 0 4 4 4 4 4 4 3
2z 5 9 1 1 1 9 5 3 5 9 9
30 3 9 1 1 1 1 1 1 1 1 2
31 8 6 1r 21 21 21 21 21
32 6 6 f h h h h h
33 6 6 e h h h h e
34 6 6 f h h h f 1 1
35 6 6 u h h h u g g
36 5 6 d 3 1 1 1 1
37 5 6 e 1 6 8 8 7
38 5 8 2 2 f 2 2 2 2 c
39 6 6 h h h h h u
3a 6 6 h h a a 4 4
3b 6 6 h l l l a a
3c 6 6 h a 4 4 a h
3d 6 6 h h a a 4 4 3
3e 6 6 v 8 4 2 1 v
3f 5 9 c 2 2 2 1 2 2 2 c
3g 4 9 2 2 2 2 2 2 2 2 2
3h 5 9 3 4 4 4 8 4 4 4 3
3i 8 6 26 1d
4g 4 0
4h 4 6 2 2 0 2 2 2 2 2 2
4i 6 9 4 e l 5 5 5 l e 4
4j 7 9 o 10 4 4 v 4 4 2 1r
4k 8 8 2l y 1t 1t 1t y 2l
4l 8 9 1t y k 8 3j 8 3j 8 8
4m 4 9 2 2 2 2 0 2 2 2 2
4n 5 9 e 1 6 9 9 6 8 8 7
4o 4 9 5
4p a 9 3g 3m 8p 91 79 91 8p 3m 3g
4q 5 a 7 8 e 9 e 0 f
4r 7 7 10 i 9 i 10
4s 8 5 3j 1s 1s 1s 1s
4u a 9 3g 3m 8t 91 8t 85 91 3m 3g
4v 5 9 f
4w 4 9 2 5 2
4x 6 8 4 4 v 4 4 0 v
4y 5 a 7 8 6 1 f
4z 5 a 7 8 6 8 7
50 3 9 2 1
51 7 6 h h h h p n 1 1
52 6 9 u n n n m k k k k
53 4 5 2
54 4 2 2 4 3
55 3 a 3 2 2 2 2
56 5 a 6 9 9 6 0 f
57 7 7 9 i 10 i 9
58 a 9 77 3m 1u y 42 5k 4k du 3l
59 a 9 77 3m 1u y 6q 7c 5g y dd
5a a 9 7b 3s 1y 14 47 5k 4k du 3l
5b 5 6 4 4 0 4 4 2 1 1 e
5c 6 b 4 8 0 4 a a a v h h h
5d 6 b 4 2 0 4 a a a v h h h
5e 6 b 4 a 0 4 a a a v h h h
5f 6 b m 9 0 4 a a a v h h h
5g 6 a a 0 4 a a a v h h h
5h 6 b 4 a 4 4 a a a v h h h
5i 8 9 3g c a a 3e f 9 9 3d
5j 6 9 u 1 1 1 1 1 1 1 u 8 4
5k 5 b 2 4 0 f 1 1 f 1 1 1 f
5l 5 b 4 2 0 f 1 1 f 1 1 1 f
5m 5 b 4 a 0 f 1 1 f 1 1 1 f
5n 5 a a 0 f 1 1 f 1 1 1 f
5o 4 b 1 2 0 2 2 2 2 2 2 2 2
5p 4 b 4 2 0 2 2 2 2 2 2 2 2
5q 4 b 2 5 0 2 2 2 2 2 2 2 2
5r 4 a 5 0 2 2 2 2 2 2 2 2
5s 7 9 u y y y 13 y y y u
5t 6 b k a 0 h j j l l p p h
5u 6 b 2 4 0 e h h h h h h e
5v 6 b 8 4 0 e h h h h h h e
5w 6 b 4 a 0 e h h h h h h e
5x 6 b k a 0 e h h h h h h e
5y 6 a a 0 e h h h h h h e
5z 6 7 h a 4 a h
60 8 9 s 2q y 1e 16 12 y z s
61 6 b 2 4 0 h h h h h h h e
62 6 b 8 4 0 h h h h h h h e
63 6 b 4 a 0 h h h h h h h e
64 6 a a 0 h h h h h h h e
65 6 b 8 4 h h a a 4 4 4 4 4
66 6 9 1 1 f h h h f 1 1
67 6 9 e h h h d h h h d
68 6 9 4 8 0 f g u h h u
69 6 9 8 4 0 f g u h h u
6a 6 9 4 a 0 f g u h h u
6b 6 9 m 9 0 f g u h h u
6c 6 8 a 0 f g u h h u
6d 6 a 4 a 4 0 f g u h h u
6e 8 6 1j 20 3i 9 9 3i
6f 6 6 u 1 1 1 1 u 8 4
6g 6 9 2 4 0 e h v 1 1 u
6h 6 9 8 4 0 e h v 1 1 u
6i 6 9 4 a 0 e h v 1 1 u
6j 6 8 a 0 e h v 1 1 u
6k 4 9 1 2 0 2 2 2 2 2 2
6l 4 9 4 2 0 2 2 2 2 2 2
6m 4 9 2 5 0 2 2 2 2 2 2
6n 4 8 5 0 2 2 2 2 2 2
6o 6 9 a 4 a 8 u h h h e
6p 6 9 k a 0 f h h h h h
6q 6 9 2 4 0 e h h h h e
6r 6 9 8 4 0 e h h h h e
6s 6 9 4 a 0 e h h h h e
6t 6 9 k a 0 e h h h h e
6u 6 8 a 0 e h h h h e
6v 6 7 4 0 v 0 4
6w 8 6 2k 1e 16 12 y t
6x 6 8 2 4 h h h h h u
6y 6 8 8 4 h h h h h u
6z 6 9 4 a 0 h h h h h u
70 6 8 a 0 h h h h h u
71 6 9 8 4 0 h h a a 4 4 3
72 6 9 1 1 1 f h h f 1 1 1
73 6 8 a 0 h h a a 4 4 3
74 6 a e 0 4 a a a v h h h
75 6 8 e 0 f g u h h u
76 6 b i c 0 4 a a a v h h h
77 6 9 i c 0 f g u h h u
78 6 9 4 4 a a a v h h h 8 g
79 6 6 f g u h h u 8 g
7a 6 b 8 4 0 u 1 1 1 1 1 1 u
7b 6 9 8 4 0 u 1 1 1 1 u
7c 6 b 4 a 0 u 1 1 1 1 1 1 u
7d 6 9 4 a 0 u 1 1 1 1 u
7e 6 a 4 0 u 1 1 1 1 1 1 u
7f 6 8 4 0 u 1 1 1 1 u
7g 6 b a 4 0 u 1 1 1 1 1 1 u
7h 6 9 a 4 0 u 1 1 1 1 u
7i 6 b a 4 0 f h h h h h h f
7j 6 b 14 g 0 g g u h h h h u
7k 7 9 u y y y 13 y y y u
7l 6 9 g 1o g u h h h h u
7m 5 a e 0 f 1 1 f 1 1 1 f
7n 6 8 e 0 e h v 1 1 u
7o 5 b 9 6 0 f 1 1 f 1 1 1 f
7p 6 9 i c 0 e h v 1 1 u
7q 5 a 4 0 f 1 1 f 1 1 1 f
7r 6 8 4 0 e h v 1 1 u
7s 5 9 f 1 1 1 f 1 1 1 f 2 4
7t 6 6 e h v 1 1 u 4 8
7u 5 b a 4 0 f 1 1 f 1 1 1 f
7v 6 9 a 4 0 e h v 1 1 u
7w 6 b 4 a 0 u 1 1 t h h h e
7x 6 9 4 a 0 u h h h u g f
7y 6 b i c 0 u 1 1 t h h h e
7z 6 9 i c 0 u h h h u g f
80 6 a 4 0 u 1 1 t h h h e
81 6 8 4 0 u h h h u g f
82 6 9 u 1 1 1 t h h h e 4 2
83 6 9 8 4 0 u h h h u g f
84 6 b 4 a 0 h h h v h h h h
85 7 b 2 5 0 2 2 u y y y y y
86 8 9 y 3j y y 1q y y y y
87 7 9 2 f 2 u y y y y y
88 5 b m 9 0 4 4 4 4 4 4 4 4
89 5 9 m 9 0 4 4 4 4 4 4
8a 4 a 7 0 2 2 2 2 2 2 2 2
8b 4 8 7 0 2 2 2 2 2 2
8c 4 b 9 6 0 2 2 2 2 2 2 2 2
8d 4 9 9 6 0 2 2 2 2 2 2
8e 3 9 2 2 2 2 2 2 2 2 2 1 2
8f 3 8 2 0 2 2 2 2 2 2 1 2
8g 2 a 1 0 1 1 1 1 1 1 1 1
8h 2 6 1 1 1 1 1 1
8i 7 9 x x x x x x x x t
8j 6 8 h 0 h h h h h h c
8k 5 b 8 k 0 8 8 8 8 8 8 8 7
8l 4 9 4 a 0 4 4 4 4 4 4 3
8m 6 9 h 9 9 5 3 5 9 9 h 4 2
8n 5 9 1 1 1 9 5 3 5 9 9 2 1
8o 5 6 9 5 3 5 9 9
8p 5 b 2 1 0 1 1 1 1 1 1 1 f
8q 3 b 2 1 0 1 1 1 1 1 1 1 2
8r 5 9 1 1 1 1 1 1 1 1 f 4 2
8s 3 9 1 1 1 1 1 1 1 1 2 2 1
8t 6 b 5 2 0 2 2 2 2 2 2 2 u
8u 4 b 5 2 0 2 2 2 2 2 2 2 4
8v 5 9 1 1 1 1 5 1 1 1 f
8w 4 9 1 1 1 1 5 1 1 1 2
8x 6 9 2 2 2 6 2 3 2 2 u
8y 4 9 2 2 2 6 2 3 2 2 4
8z 6 b 8 4 0 h j j l l p p h
90 6 9 8 4 0 f h h h h h
91 6 9 h j j l l p p h h 4 2
92 6 6 f h h h h h 4 2
93 6 b a 4 0 h j j l l p p h
94 6 9 a 4 0 f h h h h h
95 6 9 2 1 0 f h h h h h
96 6 9 h j j l l p p h h g c
97 6 6 f h h h h h g c
98 6 a e 0 e h h h h h h e
99 6 8 e 0 e h h h h e
9a 6 b i c 0 e h h h h h h e
9b 6 9 i c 0 e h h h h e
9c 6 b k a 0 e h h h h h h e
9d 6 9 k a 0 e h h h h e
9e 8 9 3a 9 9 9 3d 9 9 9 3a
9f 8 6 1i 21 3d 9 9 3a
9g 6 b 8 4 0 f h h h f 9 h h
9h 5 9 4 2 0 d 3 1 1 1 1
9i 6 9 f h h h f 9 9 h h 4 2
9j 5 6 d 3 1 1 1 1 4 2
9k 6 b a 4 0 f h h h f 9 h h
9l 5 9 a 4 0 d 3 1 1 1 1
9m 5 b 4 2 0 e 1 1 6 8 8 8 7
9n 5 9 4 2 0 e 1 6 8 8 7
9o 5 b 4 a 0 e 1 1 6 8 8 8 7
9p 5 9 4 a 0 e 1 6 8 8 7
9q 5 9 e 1 1 1 6 8 8 8 7 4 2
9r 5 6 e 1 6 8 8 7 4 2
9s 5 b a 4 0 e 1 1 6 8 8 8 7
9t 5 9 a 4 0 e 1 6 8 8 7
9u 6 9 v 4 4 4 4 4 4 4 4 8 4
9v 5 8 2 2 f 2 2 2 2 c 4 2
9w 6 b a 4 0 v 4 4 4 4 4 4 4
9x 5 b 5 2 0 2 2 f 2 2 2 2 c
9y 6 9 v 4 4 e 4 4 4 4 4
9z 5 8 2 f 2 f 2 2 2 c
a0 6 b m 9 0 h h h h h h h e
a1 6 9 m 9 0 h h h h h u
a2 6 a e 0 h h h h h h h e
a3 6 8 e 0 h h h h h u
a4 6 b i c 0 h h h h h h h e
a5 6 9 i c 0 h h h h h u
a6 6 b 4 a 4 h h h h h h h e
a7 6 9 4 a 4 h h h h h u
a8 6 b k a 0 h h h h h h h e
a9 6 9 k a 0 h h h h h u
aa 6 9 h h h h h h h h e 4 8
ab 6 6 h h h h h u 4 8
ac 6 b 4 a 0 h h l l l a a a
ad 6 9 4 a 0 h l l l a a
ae 6 b 4 a 0 h h a a 4 4 4 4
af 6 9 4 a 0 h h a a 4 4 3
ag 6 a a 0 h h a a 4 4 4 4
ah 5 b 4 2 0 f 8 4 4 2 2 1 f
ai 6 9 8 4 0 v 8 4 2 1 v
aj 5 a 4 0 f 8 4 4 2 2 1 f
ak 6 8 4 0 v 8 4 2 1 v
al 5 b a 4 0 f 8 4 4 2 2 1 f
am 6 9 a 4 0 v 8 4 2 1 v
an 4 9 6 1 1 1 1 1 1 1 1
ew 5 9 e 1 1 1 6 8 8 8 7 0 4 2
ex 5 6 e 1 6 8 8 7 0 4 2
ey 6 9 v 4 4 4 4 4 4 4 4 0 4 2
ez 5 8 2 2 f 2 2 2 2 c 0 4 2
p0 3 9 2 1 0 0 0 0 0 0 0
p1 7 9 8 11 0 0 0 0 0 0 0
p2 9 9 i 16 15 14 1w 3g 3m 3m 3m
p3 4 6 2 0 0 0 0 0
p4 a 9 e2 a 9 8 e0 8 8 8 e0
p5 b 9 ei ei eh eg s8 eg eg eg eg
p6 7 9 1m i h g g g g g 1k
p8 c 9 de eq sp so so so so eo dc
pa b 9 ei ei 7l 7k 4g 1s 1s 1s 1s
pb c 9 de eq sp so so eo 80 80 1fc
pc 6 9 8 l 0 4 4 4 4 4 o
pd 6 9 4 4 a a a v h h h
pe 6 9 f h h h f h h h f
pf 5 9 f 1 1 1 1 1 1 1 1
pg 6 9 4 4 a a a h h h v
ph 5 9 f 1 1 1 f 1 1 1 f
pi 5 9 f 8 4 4 6 2 2 1 f
pj 6 9 h h h h v h h h h
pk 8 9 s y 1t 1t 2l 1t 1t y s
pl 2 9 1 1 1 1 1 1 1 1 1
pm 6 9 h 9 9 5 3 5 9 9 h
pn 6 9 4 4 a a a a h h h
po 6 9 h h r r l l h h h
pp 6 9 h j j l l p p h h
pq 6 9 v 0 0 0 v 0 0 0 v
pr 6 9 e h h h h h h h e
ps 6 9 v h h h h h h h h
pt 6 9 f h h h f 1 1 1 1
pv 6 9 v 1 2 4 8 4 2 1 v
pw 6 9 v 4 4 4 4 4 4 4 4
px 6 9 h h a a 4 4 4 4 4
py 8 9 8 1q 21 21 21 21 21 1q 8
pz 6 9 h h a a 4 a a h h
q0 8 9 21 21 21 21 21 21 1q 8 8
q1 8 9 s y 1t 1t 1t 1t y k 3b
q2 4 a 5 0 2 2 2 2 2 2 2 2
q3 6 a a 0 h h a a 4 4 4 4
q4 7 9 8 4 0 1a h h h h 1a
q5 6 9 8 4 0 u 1 e 1 1 u
q6 6 9 8 4 0 f h h h h h g g
q7 5 9 4 2 0 2 2 2 2 2 c
q8 6 9 8 l 0 h h h h h e
q9 7 6 1a h h h h 1a
qa 6 9 e h h d h h h j d 1 1
qb 6 6 h h a a 4 a a 4
qc 6 9 u 1 1 e h h h h e
qd 6 6 u 1 e 1 1 u
qe 6 9 v g 8 4 2 1 1 1 e g g
qf 6 6 f h h h h h g g
qg 6 9 e h h h v h h h e
qh 5 6 2 2 2 2 2 c
qi 6 6 h 9 5 7 9 h
qj 6 9 3 4 4 4 a a a h h
qk 7 6 h h h h p n 1 1
ql 6 6 h h a a 4 4
qm 6 9 v 2 1 1 u 2 1 1 e g g
qn 6 6 e h h h h e
qo 8 6 3j k k k k 2s
qp 6 6 e h h h h f 1 1
qq 6 6 u 1 1 1 1 e g g
qr 6 6 u 9 h h h e
qs 6 6 v 4 4 4 4 o
qt 6 6 h h h h h e
qu 6 8 4 4 e l l l l e 4 4
qv 6 6 h i a 4 4 a 9 h
qw 6 6 l l l l l e 4 4
qx 6 6 h l l l l a
qy 5 8 5 0 2 2 2 2 2 c
qz 6 8 a 0 h h h h h e
r0 6 9 8 4 0 e h h h h e
r1 6 9 8 4 0 h h h h h e
r2 6 9 8 4 0 h l l l l a
sg 5 b 2 4 0 f 1 1 f 1 1 1 f
sh 5 a a 0 f 1 1 f 1 1 1 f
si 8 9 v 4 4 4 1o 1w 1w 1w 1g
sj 5 b 4 2 0 f 1 1 1 1 1 1 1
sk 6 9 u 1 1 1 f 1 1 1 u
sl 5 9 e 1 1 1 6 8 8 8 7
sm 2 9 1 1 1 1 1 1 1 1 1
sn 4 a 5 0 2 2 2 2 2 2 2 2
so 5 9 8 8 8 8 8 8 8 8 7
sp a 9 1o 10 10 6c 84 84 84 84 6b
sq 8 9 9 9 9 1l 27 21 21 21 1l
sr 8 9 v 4 4 4 1o 1w 1w 1w 1w
ss 6 b 8 4 0 h 9 5 3 5 9 9 h
st 6 b 2 4 0 h p p l l j j h
su 6 b i c 0 h h a a a 4 4 3
sv 6 9 h h h h h h h h v 4
sw 6 9 4 4 a a a v h h h
sx 6 9 v 1 1 1 f h h h f
sy 6 9 f h h h f h h h f
sz 5 9 f 1 1 1 1 1 1 1 1
t0 8 9 1o 10 10 10 10 10 y 3j 1t 1t
t1 5 9 f 1 1 1 f 1 1 1 f
t2 8 9 21 21 16 16 s 16 16 21 21
t3 6 9 f g g g e g g g f
t4 6 9 h p p l l j j h h
t5 6 b i c 0 h p p l l j j h
t6 6 9 h 9 9 5 3 5 9 9 h
t7 8 9 3g 1w 1w 1w 1w 1w 1w 1w 1v
t8 6 9 h h r r l l h h h
t9 6 9 h h h h v h h h h
ta 6 9 e h h h h h h h e
tb 6 9 v h h h h h h h h
tc 6 9 f h h h f 1 1 1 1
td 6 9 u 1 1 1 1 1 1 1 u
te 6 9 v 4 4 4 4 4 4 4 4
tf 6 9 h h h a a a 4 4 3
tg 6 9 4 e l l l l l e 4
th 6 9 h h a a 4 a a h h
ti 7 9 h h h h h h h h 1r w
tj 6 9 h h h h h u g g g
tk 6 9 l l l l l l l l v
tl 7 9 l l l l l l l l 1r w
tm 8 9 7 4 4 1o 1w 1w 1w 1w 1o
tn 7 9 x x x 13 15 15 15 15 13
to 6 9 1 1 1 f h h h h f
tp 6 9 f g g g u g g g f
tq 8 9 1l 1x 1x 1x 1z 1x 1x 1x 1l
tr 6 9 u h h h u i i h h
ts 6 6 f g u h h u
tt 6 8 g e 1 f h h h e
tu 6 6 f h f h h f
tv 5 6 f 1 1 1 1 1
tw 8 6 1o 10 10 10 y 3j 1t
tx 6 6 e h v 1 1 u
ty 8 6 21 16 s 16 16 21
tz 6 6 f g e g g f
u0 6 6 h p l j h h
u1 6 9 i c 0 h p l j h h
u2 6 6 h 9 7 5 9 h
u3 8 6 3g 1w 1w 1w 1w 1v
u4 6 6 h r r l l h
u5 6 6 h h v h h h
u6 6 6 e h h h h e
u7 6 6 v h h h h h
u8 6 6 f h h h f 1 1
u9 6 6 u 1 1 1 1 u
ua 6 6 v 4 4 4 4 4
ub 6 6 h h a a 4 4 3
uc 6 6 4 e l l e 4
ud 6 6 h a 4 4 a h
ue 7 6 h h h h h 1r w
uf 6 6 h h h u g g
ug 6 6 l l l l l v
uh 7 6 l l l l l 1r w
ui 8 6 7 4 1o 1w 1w 1o
uj 7 6 x x 13 15 15 13
uk 6 6 1 1 f h h f
ul 6 6 f g u g g f
um 8 6 1l 1x 1z 1x 1x 1l
un 6 6 u h h u h h
uo 6 9 2 4 0 e h v 1 1 u
up 6 8 a 0 e h v 1 1 u
uq 7 9 2 2 f 2 u y y y y o
ur 5 9 4 2 0 f 1 1 1 1 1
us 6 6 u 1 f 1 1 u
ut 5 6 e 1 6 8 8 7
uu 2 8 1 0 1 1 1 1 1 1
uv 4 8 5 0 2 2 2 2 2 2
uw 4 8 4 0 4 4 4 4 4 4 3
ux a 6 1o 10 6c 84 84 6b
uy 8 6 9 9 1r 21 21 1l
uz 7 9 2 2 f 2 u y y y y
v0 6 9 8 4 0 h 9 7 5 9 h
v1 6 9 2 4 0 h p l j h h
v2 6 9 i c 0 h h a a 4 4 3
v3 6 6 h h h h h v 4
wg 5 b 8 8 f 1 1 1 1 1 1 1 1
wh 5 8 8 8 f 1 1 1 1 1
6c3 6 5 v
6c4 7 5 1r
6c8 4 9 4 2 2
6c9 4 9 2 2 1
6ca 4 2 2 2 1
6cc 6 9 k a a
6cd 6 9 a a 5
6ce 6 2 a a 5
6cg 6 9 4 4 v 4 4 4 4 4 4
6ch 6 9 4 4 v 4 4 4 v 4 4
6ci 5 6 6 f f 6
6cm 7 1 l
6cw a 9 y 11 l i 8 4k 9g 9e 4i
6d5 4 7 4 2 1 2 4
6d6 4 7 1 2 4 2 1
6gc 7 9 o 10 2 f 2 f 2 10 o
6ja a 9 9 9 23 4r 4t 4t 4p 4p 95
6jm a 9 7r c2 9e 7m
6mo a 8 8 4 2 e7 2 4 8
6mp a 9 g 1k 2c 42 g g g g g
6mq a 8 w 1s 3k e7 3k 1s w
6mr a 9 g g g g g 42 2c 1k g
6qa 6 5 v
7fk a 9 e7 e7 e7 e7 e7 e7 e7 e7 e7
7fl a 9 e7 75 75 75 75 75 75 75 e7
7g2 a 9 g 1k 1k 3g 3g 72 72 e7 e7
7g6 a 9 3 f 1r 73 e7 73 1r f 3
7gc a 9 e7 e7 72 72 3g 3g 1k 1k g
7gg a 9 ao dc e0 e6 e7 e6 e0 dc ao
7gr a 9 3g 3m 75 75 75 75 75 3m 3g
7gv a 9 3g 72 e7 e7 e7 e7 e7 72 3g
7id a 9 g g 1k e7 3g 1k 30 1w 3m
7ie a 9 g g 14 dr 3m 2c 30 1w 3m
7l1 a 8 5i dr e7 e7 72 3g 1k g`,
  large: `w 5 0
x 4 b 2 2 2 2 2 2 2 2 0 2 2
y 4 b 5 5 5
z 8 b 14 14 14 3i k k k 1r a a a
10 8 b 8 1q 21 9 9 1q 20 20 21 1q 8
11 a a 7a 3t 21 12 g 5k 84 82 5d
12 8 b c i i i a 4 a 29 x 2a c
13 4 b 2 2 2
14 4 b 4 2 2 1 1 1 1 1 2 2 4
15 4 b 1 2 2 4 4 4 4 4 2 2 1
16 6 9 4 l e 4 e l 4
17 8 9 8 8 8 3j 8 8 8
18 4 1 2 1
19 6 6 v
1a 4 1 2
1b 6 b g g 8 8 4 4 4 2 2 1 1
1c 8 b s y 1t 1t 1t 1t 1t 1t 1t y s
1d 6 b 4 6 4 4 4 4 4 4 4 4 e
1e 8 b s y 1t 1s w o 4 2 1 1 3j
1f 8 b s y 1t 1s w s w 1s 1t y s
1g 8 b 1c 14 14 10 10 y y x 3j w w
1h 8 b 3j 1 1 1 t z 1s 1s 1t y s
1i 8 b o 4 2 2 t z 1t 1t 1t y s
1j 8 b 3j 1s 1s w w g g 8 8 4 4
1k 8 b s y 1t 1t y s y 1t 1t y s
1l 8 b s y 1t 1t 1t 2q 2k w w g c
1m 4 8 2 2 0 0 2 2
1n 4 8 2 2 0 0 2 1
1o 5 9 8 4 2 1 2 4 8
1p 6 7 v 0 0 v
1q 5 9 1 2 4 8 4 2 1
1r 6 b e h h g 8 4 4 4 0 4 4
1s a a 3g 3m 8p 85 85 51 2x 2 70
1t 8 b 8 k k k y y y 1q 1t 1t 1t
1u 8 b v x 1t 1t x v x 1t 1t x v
1v 9 b 1o 1u 3l 1 1 1 1 1 3l 1u 1o
1w 8 b v x 1t 1t 1t 1t 1t 1t 1t x v
1x 7 b 1r 1 1 1 1 1r 1 1 1 1 1r
1y 7 b 1r 1 1 1 1 1r 1 1 1 1 1
1z 9 b 1o 1u 3l 1 1 6p 3l 3l 3l 1u 1o
20 8 b 1t 1t 1t 1t 1t 3j 1t 1t 1t 1t 1t
21 4 b 7 2 2 2 2 2 2 2 2 2 7
22 7 b w w w w w w w w x i c
23 8 b 1t x h 9 5 3 5 9 h x 1t
24 7 b 1 1 1 1 1 1 1 1 1 1 1r
25 a b 75 ar ar 91 91 91 89 89 89 7l 7l
26 8 b 1t 1v 1v 1x 1x 21 29 29 2p 2p 1t
27 9 b 1o 1u 3l 3l 3l 3l 3l 3l 3l 1u 1o
28 8 b v x 1t 1t 1t x v 1 1 1 1
29 9 b 1o 1u 3l 3l 3l 3l 3l 41 4h 1u 58
2a 8 b v x 1t 1t 1t x v 9 h x 1t
2b 8 b s y 1t 1 2 s w 1s 1t y s
2c 8 b 3j 8 8 8 8 8 8 8 8 8 8
2d 9 b 3l 3l 3l 3l 3l 3l 3l 3l 3l 1u 1o
2e 8 b 1t 1t 1t y y y k k k 8 8
2f a b 7l 7l 7l 7l 4q 4q 4q 4q 1w 1w 1w
2g 8 b 1t y y k k 8 k k y y 1t
2h 8 b 1t 1t y y k k 8 8 8 8 8
2i 7 b 1r g g 8 8 4 4 2 2 1 1r
2j 4 b 7 1 1 1 1 1 1 1 1 1 7
2k 6 b 1 1 2 2 4 4 4 8 8 g g
2l 4 b 7 4 4 4 4 4 4 4 4 4 7
2m 6 b 4 a h
2n 8 1 3j
2o 4 b 1 2 4
2p 7 8 u x w 1o y x 1d 1a
2q 8 b 1 1 1 t z 1t 1t 1t 1t z t
2r 7 8 s y 1 1 1 1 y s
2s 8 b 1s 1s 1s 2k 2q 1t 1t 1t 1t 2q 2k
2t 8 8 s y 1t 3j 1 1t y s
2u 6 b o 4 4 v 4 4 4 4 4 4 4
2v 8 8 2k 2q 1t 1t 1t 2q 2k 1t y s
2w 7 b 1 1 1 t z x x x x x x
2x 4 a 2 0 2 2 2 2 2 2 2 2
2y 6 a 8 0 8 8 8 8 8 8 8 8 9 6
2z 7 b 1 1 1 x h 9 7 5 9 h x
30 4 b 2 2 2 2 2 2 2 2 2 2 2
31 a 8 5p 8j 7l 7l 7l 7l 7l 7l
32 7 8 t z x x x x x x
33 8 8 s y 1t 1t 1t 1t y s
34 8 8 t z 1t 1t 1t 1t z t 1 1
35 8 8 2k 2q 1t 1t 1t 1t 2q 2k 1s 1s
36 6 8 d j 1 1 1 1 1 1
37 7 8 u x 1 6 o w x u
38 6 a 2 2 v 2 2 2 2 2 i c
39 8 8 1t 1t 1t 1t 1t 1t 2q 2k
3a 8 8 1t 1t y y k k 8 8
3b a 8 7l 7l 7l 4q 4q 4q 1w 1w
3c 8 8 1t y k 8 8 k y 1t
3d 8 8 1t 1t y y k k 8 8 4 3
3e 7 8 1r w g 8 4 2 1 1r
3f 5 b c 2 2 2 2 1 2 2 2 2 c
3g 4 b 2 2 2 2 2 2 2 2 2 2 2
3h 5 b 3 4 4 4 4 8 4 4 4 4 3
3i 8 7 6 21 1c
4g 5 0
4h 4 8 2 2 0 2 2 2 2 2 2 2 2
4i 8 b 8 8 1o 22 9 9 9 22 1o 8 8
4j 9 b 34 3s 4 4 4 3j 4 4 4 2 73
4k 8 9 2l y 1t 1t 1t y 2l
4l 8 b 1t 1t y y k 3j 8 3j 8 8 8
4m 4 b 2 2 2 2 2 0 2 2 2 2 2
4n 6 b e h 1 e h h h e g h e
4o 5 b 5
4p c b 6w 78 he w9 sl sl sl w9 he 78 6w
4q 5 c 7 8 e 9 e 0 f
4r 7 8 10 i 9 i 10
4s 9 6 73 3k 3k 3k 3k 3k
4u a c 3g 3m 8t 91 8t 85 91 3m 3g
4v 5 b f
4w 5 b 2 5 2
4x 8 a 8 8 8 3j 8 8 8 0 3j
4y 5 c 7 8 4 2 1 f
4z 5 c 7 8 6 8 8 7
50 5 b 4 2
51 7 8 x x x x x x 1f 19 1 1
52 7 b 1q 1b 1b 1b 1a 14 14 14 14 14 14
53 4 6 2
54 5 2 2 4 3
55 4 c 2 3 2 2 2 7
56 5 c 6 9 9 9 6 0 f
57 7 8 9 i 10 i 9
58 c b 6 ec 78 3o g4 mc i8 g8 1j8 ea e8
59 c b 6 ec 78 3o 1w pw sw eg 78 3m 1hc
5a c b 7 eg 7a 3s g8 mf i8 g8 1j8 ea e8
5b 6 8 4 4 0 4 4 4 2 1 h h e
5c 8 e 4 8 0 8 k k k y y y 1q 1t 1t 1t
5d 8 e g 8 0 8 k k k y y y 1q 1t 1t 1t
5e 8 e 8 k 0 8 k k k y y y 1q 1t 1t 1t
5f 8 e 24 1e 0 8 k k k y y y 1q 1t 1t 1t
5g 8 d k 0 8 k k k y y y 1q 1t 1t 1t
5h 8 e 8 k 8 8 k k k y y y 1q 1t 1t 1t
5i a b e0 k k k i du i u h h dt
5j 9 b 1o 1u 3l 1 1 1 1 1 3l 1u 1o g c
5k 7 e 4 8 0 1r 1 1 1 1 1r 1 1 1 1 1r
5l 7 e 8 4 0 1r 1 1 1 1 1r 1 1 1 1 1r
5m 7 e 8 k 0 1r 1 1 1 1 1r 1 1 1 1 1r
5n 8 d k 0 1r 1 1 1 1 1r 1 1 1 1 1r
5o 4 e 1 2 0 7 2 2 2 2 2 2 2 2 2 7
5p 4 e 4 2 0 7 2 2 2 2 2 2 2 2 2 7
5q 4 e 2 5 0 7 2 2 2 2 2 2 2 2 2 7
5r 4 d 5 0 7 2 2 2 2 2 2 2 2 2 7
5s a b 3g 3o 78 78 78 7z 78 78 78 3o 3g
5t 8 e 24 1e 0 1t 1v 1v 1x 1x 21 29 29 2p 2p 1t
5u 9 e 8 g 0 1o 1u 3l 3l 3l 3l 3l 3l 3l 1u 1o
5v 9 e g 8 0 1o 1u 3l 3l 3l 3l 3l 3l 3l 1u 1o
5w 9 e g 14 0 1o 1u 3l 3l 3l 3l 3l 3l 3l 1u 1o
5x 9 e 24 1e 0 1o 1u 3l 3l 3l 3l 3l 3l 3l 1u 1o
5y 9 d 10 0 1o 1u 3l 3l 3l 3l 3l 3l 3l 1u 1o
5z 8 9 1t y k 8 k y 1t
60 a b 1k 90 3m 5e 4i 42 3u 3q 3m 1x 1k
61 9 e 8 g 0 3l 3l 3l 3l 3l 3l 3l 3l 3l 1u 1o
62 9 e g 8 0 3l 3l 3l 3l 3l 3l 3l 3l 3l 1u 1o
63 9 e g 14 0 3l 3l 3l 3l 3l 3l 3l 3l 3l 1u 1o
64 9 d 10 0 3l 3l 3l 3l 3l 3l 3l 3l 3l 1u 1o
65 8 e g 8 0 1t 1t y y k k 8 8 8 8 8
66 8 b 1 1 v x 1t 1t x v 1 1 1
67 8 b s y 1t 1t x t x 1t 1t x t
68 7 b 4 8 0 u x w 1o y x 1d 1a
69 7 b 8 4 0 u x w 1o y x 1d 1a
6a 7 b 8 k 0 u x w 1o y x 1d 1a
6b 7 b 12 p 0 u x w 1o y x 1d 1a
6c 7 a i 0 u x w 1o y x 1d 1a
6d 7 c 8 k 8 0 u x w 1o y x 1d 1a
6e a 8 6m 7l 7k e4 i h 7l 6m
6f 7 8 s y 1 1 1 1 y s g c
6g 8 b 4 8 0 s y 1t 3j 1 1t y s
6h 8 b g 8 0 s y 1t 3j 1 1t y s
6i 8 b 8 k 0 s y 1t 3j 1 1t y s
6j 8 a k 0 s y 1t 3j 1 1t y s
6k 4 b 1 2 0 2 2 2 2 2 2 2 2
6l 4 b 4 2 0 2 2 2 2 2 2 2 2
6m 4 b 2 5 0 2 2 2 2 2 2 2 2
6n 4 a 5 0 2 2 2 2 2 2 2 2
6o 8 b 12 o 10 1s 2k 2q 1t 1t 1t y s
6p 7 b 12 p 0 t z x x x x x x
6q 8 b 4 8 0 s y 1t 1t 1t 1t y s
6r 8 b g 8 0 s y 1t 1t 1t 1t y s
6s 8 b 8 k 0 s y 1t 1t 1t 1t y s
6t 8 b 18 i 0 s y 1t 1t 1t 1t y s
6u 8 a k 0 s y 1t 1t 1t 1t y s
6v 8 9 8 0 0 3j 0 0 8
6w 8 8 2k y 29 21 21 1x y t
6x 8 b 4 8 0 1t 1t 1t 1t 1t 1t 2q 2k
6y 8 b g 8 0 1t 1t 1t 1t 1t 1t 2q 2k
6z 8 b 8 k 0 1t 1t 1t 1t 1t 1t 2q 2k
70 8 a k 0 1t 1t 1t 1t 1t 1t 2q 2k
71 8 b g 8 0 1t 1t y y k k 8 8 4 3
72 7 a 1 1 t z 1t 1t 1t 1t z t 1 1
73 8 a k 0 1t 1t y y k k 8 8 4 3
74 8 d 1q 0 8 k k k y y y 1q 1t 1t 1t
75 7 a u 0 u x w 1o y x 1d 1a
76 8 e 10 o 0 8 k k k y y y 1q 1t 1t 1t
77 7 b i c 0 u x w 1o y x 1d 1a
78 8 b 8 k k k y y y 1q 1t 1t 1t w 5c
79 7 8 u x w 1o y x 1d 1a g 2o
7a 9 e g 8 0 1o 1u 3l 1 1 1 1 1 3l 1u 1o
7b 7 b g 8 0 s y 1 1 1 1 y s
7c 9 e g 14 0 1o 1u 3l 1 1 1 1 1 3l 1u 1o
7d 7 b 8 k 0 s y 1 1 1 1 y s
7e 9 d g 0 1o 1u 3l 1 1 1 1 1 3l 1u 1o
7f 7 a 8 0 s y 1 1 1 1 y s
7g 9 e 14 g 0 1o 1u 3l 1 1 1 1 1 3l 1u 1o
7h 7 b k 8 0 s y 1 1 1 1 y s
7i 8 e k 8 0 v x 1t 1t 1t 1t 1t 1t 1t x v
7j 8 e 4g 1s 0 1s 1s 1s 2k 2q 1t 1t 1t 1t 2q 2k
7k a b 3g 3o 78 78 78 7z 78 78 78 3o 3g
7l a b 1s ds 1s 2k 2q 1t 1t 1t 1t 2q 2k
7m 7 d u 0 1r 1 1 1 1 1r 1 1 1 1 1r
7n 8 a 1q 0 s y 1t 3j 1 1t y s
7o 7 e i c 0 1r 1 1 1 1 1r 1 1 1 1 1r
7p 8 b 10 o 0 s y 1t 3j 1 1t y s
7q 7 d 8 0 1r 1 1 1 1 1r 1 1 1 1 1r
7r 8 a 8 0 s y 1t 3j 1 1t y s
7s 7 b 1r 1 1 1 1 1r 1 1 1 1 1r 4 o
7t 8 8 s y 1t 3j 1 1t y s 4 o
7u 7 e k 8 0 1r 1 1 1 1 1r 1 1 1 1 1r
7v 8 b k 8 0 s y 1t 3j 1 1t y s
7w 9 e g 14 0 1o 1u 3l 1 1 6p 3l 3l 3l 1u 1o
7x 8 b 8 k 0 2k 2q 1t 1t 1t 2q 2k 1t y s
7y 9 e 10 o 0 1o 1u 3l 1 1 6p 3l 3l 3l 1u 1o
7z 8 b 10 o 0 2k 2q 1t 1t 1t 2q 2k 1t y s
80 9 d g 0 1o 1u 3l 1 1 6p 3l 3l 3l 1u 1o
81 8 a 8 0 2k 2q 1t 1t 1t 2q 2k 1t y s
82 9 b 1o 1u 3l 1 1 6p 3l 3l 3l 1u 1o g 8
83 8 b g 8 0 2k 2q 1t 1t 1t 2q 2k 1t y s
84 8 d 8 k 1t 1t 1t 1t 1t 3j 1t 1t 1t 1t 1t
85 8 e 2 5 0 2 2 2 1m 1y 1u 1u 1u 1u 1u 1u
86 a b 3m 3m e7 3m 3m 72 3m 3m 3m 3m 3m
87 9 b 4 v 4 38 3w 3o 3o 3o 3o 3o 3o
88 4 e a 5 0 7 2 2 2 2 2 2 2 2 2 7
89 4 b a 5 0 2 2 2 2 2 2 2 2
8a 4 d 7 0 7 2 2 2 2 2 2 2 2 2 7
8b 4 a 7 0 2 2 2 2 2 2 2 2
8c 4 e 9 6 0 7 2 2 2 2 2 2 2 2 2 7
8d 4 b 9 6 0 2 2 2 2 2 2 2 2
8e 4 b 7 2 2 2 2 2 2 2 2 2 7 2 c
8f 4 b 2 2 0 2 2 2 2 2 2 2 2 1 6
8g 4 d 2 0 7 2 2 2 2 2 2 2 2 2 7
8h 4 8 2 2 2 2 2 2 2 2
8i b b ea ea ea ea ea ea ea ea eq 82 5e
8j 7 a i 0 i i i i i i i i g e
8k 7 e w 28 0 w w w w w w w w x i c
8l 6 b 8 k 0 8 8 8 8 8 8 8 8 9 6
8m 8 b 1t x h 9 5 3 5 9 h x 1t 8 4
8n 7 b 1 1 1 x h 9 7 5 9 h x 8 4
8o 7 8 x h 9 7 5 9 h x
8p 7 e 2 1 0 1 1 1 1 1 1 1 1 1 1 1r
8q 4 e 4 2 0 2 2 2 2 2 2 2 2 2 2 2
8r 7 b 1 1 1 1 1 1 1 1 1 1 1r 8 4
8s 4 b 2 2 2 2 2 2 2 2 2 2 2 4 2
8t 8 e 5 2 0 2 2 2 2 2 2 2 2 2 2 3i
8u 4 e 5 2 0 2 2 2 2 2 2 2 2 2 2 2
8v 7 b 1 1 1 1 1 9 1 1 1 1 1r
8w 5 b 2 2 2 2 2 a 2 2 2 2 2
8x 9 b 4 4 4 k c 4 6 5 4 4 70
8y 6 b 4 4 4 k c 4 6 5 4 4 4
8z 8 e g 8 0 1t 1v 1v 1x 1x 21 29 29 2p 2p 1t
90 7 b 8 4 0 t z x x x x x x
91 8 b 1t 1v 1v 1x 1x 21 29 29 2p 2p 1t 8 4
92 7 8 t z x x x x x x 8 4
93 8 d k 8 1t 1v 1v 1x 1x 21 29 29 2p 2p 1t
94 7 b k 8 0 t z x x x x x x
95 7 b 2 1 0 t z x x x x x x
96 8 b 1t 1v 1v 1x 1x 21 29 29 2p 2p 1t 1s 1c
97 7 8 t z x x x x x x w o
98 9 d 1o 0 1o 1u 3l 3l 3l 3l 3l 3l 3l 1u 1o
99 8 a s 0 s y 1t 1t 1t 1t y s
9a 9 e 10 o 0 1o 1u 3l 3l 3l 3l 3l 3l 3l 1u 1o
9b 8 b 10 o 0 s y 1t 1t 1t 1t y s
9c 9 e 14 k 0 1o 1u 3l 3l 3l 3l 3l 3l 3l 1u 1o
9d 8 b 14 k 0 s y 1t 1t 1t 1t y s
9e a b e4 i h h h dt h h h i e4
9f a 8 6m 7l 7l dt h h 7l 6m
9g 8 e 8 4 0 v x 1t 1t 1t x v 9 h x 1t
9h 6 b 4 2 0 d j 1 1 1 1 1 1
9i 8 b v x 1t 1t 1t x v 9 h x 1t 8 4
9j 6 8 d j 1 1 1 1 1 1 4 2
9k 8 e k 8 0 v x 1t 1t 1t x v 9 h x 1t
9l 6 b a 4 0 d j 1 1 1 1 1 1
9m 8 e g 8 0 s y 1t 1 2 s w 1s 1t y s
9n 7 b 8 4 0 u x 1 6 o w x u
9o 8 e 8 k 0 s y 1t 1 2 s w 1s 1t y s
9p 7 b 8 k 0 u x 1 6 o w x u
9q 8 b s y 1t 1 2 s w 1s 1t y s g c
9r 7 8 u x 1 6 o w x u 8 6
9s 8 e k 8 0 s y 1t 1 2 s w 1s 1t y s
9t 7 b k 8 0 u x 1 6 o w x u
9u 8 b 3j 8 8 8 8 8 8 8 8 8 8 g c
9v 6 a 2 2 v 2 2 2 2 2 i c 8 6
9w 8 e k 8 0 3j 8 8 8 8 8 8 8 8 8 8
9x 6 d 5 2 0 2 2 v 2 2 2 2 2 i c
9y 8 b 3j 8 8 8 8 1q 8 8 8 8 8
9z 6 a 2 2 v 2 2 v 2 2 i c
a0 9 e 24 1e 0 3l 3l 3l 3l 3l 3l 3l 3l 3l 1u 1o
a1 8 b 18 i 0 1t 1t 1t 1t 1t 1t 2q 2k
a2 9 d 1o 0 3l 3l 3l 3l 3l 3l 3l 3l 3l 1u 1o
a3 8 a s 0 1t 1t 1t 1t 1t 1t 2q 2k
a4 9 e 10 o 0 3l 3l 3l 3l 3l 3l 3l 3l 3l 1u 1o
a5 8 b 10 o 0 1t 1t 1t 1t 1t 1t 2q 2k
a6 9 e g 14 g 3l 3l 3l 3l 3l 3l 3l 3l 3l 1u 1o
a7 8 b 8 k 8 1t 1t 1t 1t 1t 1t 2q 2k
a8 8 e 14 k 0 1t 1t 1t 1t 1t 1t 1t 1t 1t y s
a9 8 b 14 k 0 1t 1t 1t 1t 1t 1t 2q 2k
aa 8 b 1t 1t 1t 1t 1t 1t 1t 1t 1t y s 4 o
ab 8 8 1t 1t 1t 1t 1t 1t 2q 2k w 5c
ac a e g 14 0 7l 7l 7l 7l 4q 4q 4q 4q 1w 1w 1w
ad a b g 14 0 7l 7l 7l 4q 4q 4q 1w 1w
ae 8 e 8 k 0 1t 1t y y k k 8 8 8 8 8
af 8 b 8 k 0 1t 1t y y k k 8 8 4 3
ag 8 d k 0 1t 1t y y k k 8 8 8 8 8
ah 7 e 8 4 0 1r g g 8 8 4 4 2 2 1 1r
ai 7 b 8 4 0 1r w g 8 4 2 1 1r
aj 7 d 8 0 1r g g 8 8 4 4 2 2 1 1r
ak 7 a 8 0 1r w g 8 4 2 1 1r
al 7 e k 8 0 1r g g 8 8 4 4 2 2 1 1r
am 7 b k 8 0 1r w g 8 4 2 1 1r
an 4 b 6 1 1 1 1 1 1 1 1 1 1
ew 8 b s y 1t 1 2 s w 1s 1t y s 0 8 4
ex 7 8 u x 1 6 o w x u 0 8 4
ey 8 b 3j 8 8 8 8 8 8 8 8 8 8 0 8 4
ez 6 a 2 2 v 2 2 2 2 2 i c 0 8 4
p0 3 b 2 1
p1 7 b 8 11
p2 9 b i 16 15 14 1w 1w 1w 3g 3m 3m 3m
p3 4 6 2
p4 a b e2 a 9 8 8 e0 8 8 8 8 e0
p5 b b ei ei eh eg eg s8 eg eg eg eg eg
p6 7 b 1m i h g g g g g g g 1k
p8 c b de eq sp so so so so so so eo dc
pa b b ei ei 7l 7k 4g 4g 1s 1s 1s 1s 1s
pb c b de eq sp so so so so eo 80 80 1fc
pc 7 b 8 11 0 4 4 4 4 4 4 4 o
pd 8 b 8 k k k y y y 1q 1t 1t 1t
pe 8 b v x 1t 1t x v x 1t 1t x v
pf 7 b 1r 1 1 1 1 1 1 1 1 1 1
pg 8 b 8 k k k y y y y 1t 1t 3j
ph 7 b 1r 1 1 1 1 1r 1 1 1 1 1r
pi 7 b 1r g g 8 8 4 4 2 2 1 1r
pj 8 b 1t 1t 1t 1t 1t 3j 1t 1t 1t 1t 1t
pk 9 b 1o 1u 3l 3l 3l 59 3l 3l 3l 1u 1o
pl 4 b 7 2 2 2 2 2 2 2 2 2 7
pm 8 b 1t x h 9 5 3 5 9 h x 1t
pn 8 b 8 k k k y y y y 1t 1t 1t
po a b 75 ar ar 91 91 91 89 89 89 7l 7l
pp 8 b 1t 1v 1v 1x 1x 21 29 29 2p 2p 1t
pq 8 b 3j 0 0 0 0 1q 0 0 0 0 3j
pr 9 b 1o 1u 3l 3l 3l 3l 3l 3l 3l 1u 1o
ps 8 b 3j 1t 1t 1t 1t 1t 1t 1t 1t 1t 1t
pt 8 b v x 1t 1t 1t x v 1 1 1 1
pv 8 b 3j 1 2 4 8 g 8 4 2 1 3j
pw 8 b 3j 8 8 8 8 8 8 8 8 8 8
px 8 b 1t 1t y y k k 8 8 8 8 8
py a b g 3g 42 7l 7l 7l 7l 7l 42 3g g
pz 8 b 1t y y k k 8 k k y y 1t
q0 8 b 21 21 21 21 21 21 16 s 8 8 8
q1 9 b 1o 1u 3l 3l 3l 3l 3l 1u 10 10 6f
q2 4 d 5 0 7 2 2 2 2 2 2 2 2 2 7
q3 8 d k 0 1t 1t y y k k 8 8 8 8 8
q4 9 b g 8 0 4c 4i 1t 1t 1t 1t 2q 4c
q5 7 b 8 4 0 u x 1 e 1 1 x u
q6 8 b g 8 0 1l 1y 1u 1u 1u 1u 1u 1u 1s 1s
q7 4 b 2 1 0 1 1 1 1 1 1 1 6
q8 9 b w 44 0 3n 3o 3o 3o 3o 3o 20 1c
q9 9 8 4c 4i 1t 1t 1t 1t 2q 4c
qa 8 b s y 1t 1t x t x 1t 1t z t 1 1
qb 8 8 1t 1t y y k k 8 8 8 8
qc 8 b s y 2 s y 1t 1t 1t 1t y s
qd 7 8 u x 1 e 1 1 x u
qe 7 b 1r w g 8 4 2 2 1 1 u w w o
qf 8 8 1l 1y 1u 1u 1u 1u 1u 1u 1s 1s
qg 8 b s y 1t 1t 1t 3j 1t 1t 1t y s
qh 4 8 1 1 1 1 1 1 1 6
qi 7 8 x h 9 7 5 9 h x
qj 9 b 6 8 8 8 k k k y y x 5d
qk 8 8 x x x x x x 1f 25 1 1
ql 9 8 3n 3o 3o 1w 20 14 14 g
qm 7 b 1r 2 1 1 1q 4 2 1 1 u w w o
qn 8 8 s y 1t 1t 1t 1t y s
qo 9 8 72 11 10 10 10 10 10 5g
qp 8 8 s y 1t 1t 1t 1t z t 1 1
qq 8 8 s y 1t 1 1 2 s w w o
qr 9 8 70 y 1t 1t 1t 1t y s
qs 8 8 3i 9 8 8 8 8 8 1c
qt 9 8 3n 3o 3o 3o 3o 3o 20 1c
qu a 8 2s 42 7l 7l 7l 7l 42 3g g g
qv 8 8 1v 10 k 8 8 k i 2p
qw 9 8 41 42 42 42 42 42 2c 1k g g
qx a 8 1w 3m 75 7l 7l 7l 42 30
qy 5 a 5 0 2 2 2 2 2 2 2 c
qz 9 a 14 0 3n 3o 3o 3o 3o 3o 20 1c
r0 8 b g 8 0 s y 1t 1t 1t 1t y s
r1 9 b w g 0 3n 3o 3o 3o 3o 3o 20 1c
r2 a b w g 0 1w 3m 75 7l 7l 7l 42 30
sg 7 e 4 8 0 1r 1 1 1 1 1r 1 1 1 1 1r
sh 7 d k 0 1r 1 1 1 1 1r 1 1 1 1 1r
si a b 3j 8 8 8 6g 7s 7c 7c 7c 7c 5k
sj 7 e 8 4 0 1r 1 1 1 1 1 1 1 1 1 1
sk 9 b 1o 1u 3l 1 1 v 1 1 3l 1u 1o
sl 8 b s y 1t 1 2 s w 1s 1t y s
sm 4 b 7 2 2 2 2 2 2 2 2 2 7
sn 4 d 5 0 7 2 2 2 2 2 2 2 2 2 7
so 7 b w w w w w w w w x i c
sp f b 70 3o 3o 3o 32c 39g 6f8 6f8 6f6 39e 329
sq e b 1t 1t 1t 1t 1kv 1mp 37l 37l 37l 1mp 1j5
sr a b 3j 8 8 8 6g 7s 7c 7c 7c 7c 7c
ss 8 e g 8 0 1t x h 9 5 3 5 9 h x 1t
st 8 e 4 8 0 1t 2p 2p 29 29 21 1x 1x 1v 1v 1t
su 8 e 10 o 0 1t 1t y y k k 8 8 4 4 3
sv 8 b 1t 1t 1t 1t 1t 1t 1t 1t 1t 1t 3j 8 8
sw 8 b 8 k k k y y y 1q 1t 1t 1t
sx 8 b 1r 1 1 1 1 v x 1t 1t x v
sy 8 b v x 1t 1t x v x 1t 1t x v
sz 7 b 1r 1 1 1 1 1 1 1 1 1 1
t0 a b 6w 3s 3s 3s 3s 3s 3s 3o 3o 3m e7 75 75
t1 7 b 1r 1 1 1 1 1r 1 1 1 1 1r
t2 c b td f6 f6 84 4o 34 4o 84 f6 f6 td
t3 9 b 1o 1u 3l 3k 1s 1k 1s 3k 3l 1u 1o
t4 8 b 1t 2p 2p 29 29 21 1x 1x 1v 1v 1t
t5 8 e 10 o 0 1t 2p 2p 29 29 21 1x 1x 1v 1v 1t
t6 8 b 1t x h 9 5 3 5 9 h x 1t
t7 9 b 70 3o 3o 3o 3o 3o 3o 3o 3m 3m 3l
t8 a b 75 ar ar 91 91 91 89 89 89 7l 7l
t9 8 b 1t 1t 1t 1t 1t 3j 1t 1t 1t 1t 1t
ta 9 b 1o 1u 3l 3l 3l 3l 3l 3l 3l 1u 1o
tb 8 b 3j 1t 1t 1t 1t 1t 1t 1t 1t 1t 1t
tc 8 b v x 1t 1t 1t x v 1 1 1 1
td 9 b 1o 1u 3l 1 1 1 1 1 3l 1u 1o
te 8 b 3j 8 8 8 8 8 8 8 8 8 8
tf 8 b 1t 1t y y k k 8 8 4 4 3
tg a b g 3g 42 7l 7l 7l 7l 7l 42 3g g
th 8 b 1t y y k k 8 k k y y 1t
ti 8 b x x x x x x x x x x 3j 1s 1s
tj 8 b 1t 1t 1t 1t 1t 2q 2k 1s 1s 1s 1s
tk a b 7l 7l 7l 7l 7l 7l 7l 7l 7l 7l e7
tl b b 7l 7l 7l 7l 7l 7l 7l 7l 7l 7l sf e8 e8
tm a b 7 4 4 4 3g 3o 78 78 78 3o 3g
tn a b 75 75 75 75 7z 81 8x 8x 8x 81 7z
to 8 b 1 1 1 1 v x 1t 1t 1t x v
tp 9 b 1o 1u 3l 3k 3k 6w 3k 3k 3l 1u 1o
tq b b 69 7l eh eh eh en eh eh eh 7l 69
tr 8 b 3g 1u 1t 1t 1t 1u 3g 20 1w 1u 1t
ts 7 8 u x w 1o y x 1d 1a
tt 8 b w s 2 t z 1t 1t 1t 1t y s
tu 7 8 v x x v x x x v
tv 6 8 v 1 1 1 1 1 1 1
tw 9 8 3c 20 20 20 1w 1w 1u 73 3l 3l
tx 8 8 s y 1t 3j 1 1t y s
ty a 8 7l 42 2c 1k 2c 42 42 7l
tz 7 8 u x w s w w x u
u0 7 8 x 1d 15 15 11 11 z x
u1 7 b i c 0 x 1d 15 15 11 11 z x
u2 7 8 x h 9 7 5 9 h x
u3 8 8 3g 1w 1w 1w 1w 1w 1w 1v
u4 8 8 1t 2r 2r 2d 2d 2d 21 21
u5 7 8 x x x 1r x x x x
u6 8 8 s y 1t 1t 1t 1t y s
u7 7 8 1r x x x x x x x
u8 8 8 t z 1t 1t 1t 1t z t 1 1
u9 8 8 s y 1t 1 1 1t y s
ua 8 8 3j 8 8 8 8 8 8 8
ub 8 8 1t 1t y y k k 8 8 4 3
uc a a g g 3g 42 7l 7l 7l 7l 42 3g g g
ud 8 8 1t y k 8 8 k y 1t
ue 8 8 x x x x x x x 3j 1s 1s
uf 7 8 x x x x 1d 1a w w
ug 8 8 21 21 21 21 21 21 21 3j
uh 9 8 21 21 21 21 21 21 21 73 3k 3k
ui 9 8 7 4 4 3g 3o 3o 3o 3g
uj 9 8 3l 3l 3l 4f 4h 4h 4h 4f
uk 7 8 1 1 1 v x x x v
ul 8 8 s y 1t 3c 1s 1t y s
um b 8 69 7l eh en eh eh 7l 69
un 7 8 1q x x x 1q 10 y x
uo 8 b 4 8 0 s y 1t 3j 1 1t y s
up 8 a k 0 s y 1t 3j 1 1t y s
uq 8 b 2 2 f 2 1m 1y 1u 1u 1u 1u 1u 1s 1c
ur 6 b 8 4 0 v 1 1 1 1 1 1 1
us 8 8 s y 1t v 1 1t y s
ut 7 8 u x 1 6 o w x u
uu 4 a 2 0 2 2 2 2 2 2 2 2
uv 4 a 5 0 2 2 2 2 2 2 2 2
uw 5 a 8 0 8 8 8 8 8 8 8 8 9 6
ux c 8 3g 1w 1w qs uc uc uc qr
uy b 8 x x x e7 f5 f5 f5 dd
uz 8 b 2 2 f 2 1m 1y 1u 1u 1u 1u 1u
v0 7 b 8 4 0 x h 9 7 5 9 h x
v1 8 b 4 8 0 1t 2p 29 21 21 1x 1v 1t
v2 8 b 10 o 0 1t 1t y y k k 8 8 4 3
v3 8 8 1t 1t 1t 1t 1t 1t 1t 3j 8 8
wg 7 d w w 1r 1 1 1 1 1 1 1 1 1 1
wh 6 a g g v 1 1 1 1 1 1 1
6c3 8 6 3j
6c4 a 6 e7
6c8 4 b 4 2 2
6c9 4 b 2 2 1
6ca 4 2 2 2 1
6cc 6 b k a a
6cd 6 b a a 5
6ce 6 2 a a 5
6cg 6 b 4 4 4 v 4 4 4 4 4 4 4
6ch 6 b 4 4 v 4 4 4 4 4 v 4 4
6ci 5 7 6 f f 6
6cm 7 1 l
6cw c a 7a 3t 21 12 g o8 wk wi o1
6d5 4 7 4 2 1 2 4
6d6 4 7 1 2 4 2 1
6gc a b 6o 7c 4 3j 4 3j 4 4 7c 6o
6ja c b h h j b7 gl gl gl gp gp gh 13l
6jm c b v3 1c4 11g uc
6mo c 9 g 8 4 se 4 8 g
6mp c a w 34 4o 84 w w w w w
6mq c 9 1s 3k 74 se 74 3k 1s
6mr c a w w w w w 84 4o 34 w
6qa 8 6 3j
7fk c b 1kv 1kv 1kv 1kv 1kv 1kv 1kv 1kv 1kv 1kv 1kv
7fl c b 1kv sh sh sh sh sh sh sh sh sh 1kv
7g2 c b w 34 34 6w 6w e4 e4 se se 1kv 1kv
7g6 c b 3 f 1r 73 sf 1kv sf 73 1r f 3
7gc c b 1kv 1kv se se e4 e4 6w 6w 34 34 w
7gg c b 16o 1hc 1k0 1ko 1ku 1kv 1ku 1ko 1k0 1hc 16o
7gr c b 34 b0 ea ea sh sh sh ea ea b0 34
7gv c b 34 e4 se se 1kv 1kv 1kv se se e4 34
7id c b w w 34 34 1kv se e4 6w d8 b0 78
7ie c b w w 28 28 1hr ea 78 4o 9g b0 78
7l1 c a pa 1jz 1kv 1kv 1kv se e4 6w 34 w`,
};

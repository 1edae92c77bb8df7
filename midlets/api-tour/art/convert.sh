#!/bin/sh
# Makes the samples in res/ that `npm run art` does not. Needs ImageMagick, SoX and xxd.
set -e
cd "$(dirname "$0")/../res"

convert icon.png -background white -flatten -strip -quality 92 icon.jpg
convert icon.png -strip icon.gif
convert icon.png -background white -flatten -type Palette BMP3:icon.bmp

chime() { sox -R -n -c 1 "$@" synth 0.5 pluck C5 fade 0 0.5 0.2 gain -4; }
chime -r 8000 -b 8 chime.wav
chime -r 8000 -e ima-adpcm chime-adpcm.wav
chime -r 8000 -t amr-nb -C 7 chime.amr
chime -r 22050 -C 32 chime.mp3

# One track: a vibraphone plays C, E and G.
echo 4d546864 00000006 0000 0001 0060 4d54726b 0000001f 00c00b \
  00904864 30804800 00904c64 30804c00 00904f64 60804f00 00ff2f00 | xxd -r -p > chime.mid

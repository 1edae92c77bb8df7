import com.nokia.mid.sound.*;
import com.samsung.util.AudioClip;
import com.siemens.mp.game.Melody;
import com.siemens.mp.game.MelodyComposer;
import java.util.Random;

class Sounds {
  /** Titled "A". At 100 beats a minute, a crotchet A and a dotted quaver C in the next scale, and then that pattern again. */
  static final String RINGTONE = "00000010 01001010 0011101 001 0001 01000001 00000010"
      + "000 00 0000 00000101 100 01100 010 00 001 1010 010 00 010 01 001 0001 011 01 000 00 0000 00000000";

  static byte[] ringtone(int cut) {
    byte[] bytes = new byte[32];
    int bits = 0;
    for (int at = 0; at < RINGTONE.length(); at++) {
      if (RINGTONE.charAt(at) == '1') bytes[bits / 8] |= 128 >> bits % 8;
      if (RINGTONE.charAt(at) != ' ') bits++;
    }
    byte[] kept = new byte[(bits + 7) / 8 - cut];
    System.arraycopy(bytes, 0, kept, 0, kept.length);
    return kept;
  }

  public static class Passes extends Case implements SoundListener {
    long start;

    void run() {
      Sound sound = new Sound(440, 100L);
      sound.setSoundListener(this);
      start = System.currentTimeMillis();
      sound.play(argument(0));
      say("played");
    }

    public void soundStateChanged(Sound sound, int event) {
      say(event + " at " + (System.currentTimeMillis() - start + 5) / 10 * 10);
    }
  }

  public static class Release extends Case implements SoundListener {
    Sound sound;
    String events = "events";

    void run() throws Exception {
      sound = new Sound(wave(), Sound.FORMAT_WAV);
      sound.setSoundListener(this);
      sound.play(0);
      Thread.sleep(700);
      new Sound(440, 100L).play(1);
      say("state " + sound.getState());
      new Sound(wave(), Sound.FORMAT_WAV).play(1);
      say("state " + sound.getState());
      sound.release();
      sound.play(1);
      say("state " + sound.getState());
      sayRefusals(4);
      Thread.sleep(10);
      say(events);
    }

    void attempt(int which) throws Exception {
      if (which == 0) sound.play(-1);
      else if (which == 1) sound.init(440, 0L);
      else sound.init(wave(), which - 1);
    }

    public void soundStateChanged(Sound sound, int event) {
      events += " " + event;
    }
  }

  public static class Ringtone extends Case {
    void run() {
      new Sound(ringtone(0), Sound.FORMAT_TONE).play(1);
    }
  }

  public static class DamagedRingtones extends Case {
    final Random random = new Random(7);

    void run() {
      sayRefusals(300);
    }

    void attempt(int which) {
      byte[] bytes = ringtone(which % 9);
      bytes[(random.nextInt() >>> 1) % bytes.length] = (byte) random.nextInt();
      new Sound(bytes, Sound.FORMAT_TONE).play(1);
    }
  }

  public static class SiemensMelody extends Case {
    void run() {
      int crotchet = MelodyComposer.TONELENGTH_1_4;
      int[] notes = {
        MelodyComposer.TONE_C0, crotchet, MelodyComposer.TONE_MARK, 0, MelodyComposer.TONE_A0, crotchet,
        MelodyComposer.TONE_REPON_MARK, 2, MelodyComposer.TONE_C1, crotchet,
      };
      new MelodyComposer(notes, 120).getMelody().play();
      Melody.stop();
    }
  }

  public static class SamsungClip extends Case {
    AudioClip clip;

    void run() throws Exception {
      byte[] wave = wave();
      clip = new AudioClip(AudioClip.TYPE_MP3, wave, 0, wave.length);
      clip.play(1, 3);
      clip.pause();
      clip.resume();
      new AudioClip(AudioClip.TYPE_MMF, "MMMD....".getBytes(), 0, 8).play(1, 5);
      sayRefusals(1);
    }

    void attempt(int which) {
      clip.play(1, 6);
    }
  }
}

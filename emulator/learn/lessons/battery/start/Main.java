import javax.microedition.lcdui.*;
import javax.microedition.midlet.*;
import javax.microedition.rms.*;

public class Main extends MIDlet {
    private final Bank bank = new Bank();

    protected void startApp() {
        bank.open();
        Display.getDisplay(this).setCurrent(bank);
    }

    protected void pauseApp() {
        bank.close();
    }

    protected void destroyApp(boolean unconditional) {
        bank.close();
    }
}

class Bank extends Canvas {
    private RecordStore store;
    private int coins;

    void open() {
        try {
            store = RecordStore.openRecordStore("bank", true);
            if (store.getNumRecords() > 0) coins = store.getRecord(1)[0];
        } catch (RecordStoreException e) {
            System.out.println("Could not load: " + e);
        }
    }

    void save() {
        if (store == null) return;
        byte[] bytes = {(byte) coins};
        try {
            if (store.getNumRecords() > 0) store.setRecord(1, bytes, 0, 1);
            else store.addRecord(bytes, 0, 1);
        } catch (RecordStoreException e) {
            System.out.println("Could not save: " + e);
        }
    }

    void close() {
        if (store == null) return;
        save();
        try {
            store.closeRecordStore();
        } catch (RecordStoreException e) {
            System.out.println("Could not close: " + e);
        }
        store = null;
    }

    protected void keyPressed(int keyCode) {
        coins = (coins + 1) % 101;
        repaint();
    }

    protected void paint(Graphics g) {
        g.setColor(0x183050);
        g.fillRect(0, 0, getWidth(), getHeight());
        g.setColor(0xffd040);
        g.drawString("Coins: " + coins, 8, 6, Graphics.TOP | Graphics.LEFT);
        g.drawString("Any key adds one", 8, 24, Graphics.TOP | Graphics.LEFT);
        for (int coin = 0; coin < coins; coin++) {
            g.fillRoundRect(10 + 32 * (coin / 20), getHeight() - 10 - 6 * (coin % 20), 28, 5, 4, 4);
        }
    }
}

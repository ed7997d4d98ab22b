package io.sluice.exec.expression.text;

import io.sluice.column.Slice;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.expression.cast.Casts;
import io.sluice.exec.expression.core.RowKernel;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.zip.CRC32;
import org.apache.commons.codec.language.Soundex;

/** Functions that reduce a text to a short code: hashes, checksums and SOUNDEX. */
public final class TextCodes {
    private TextCodes() {}

    public static void hash(RowKernel row, String algorithm) {
        Slice text = row.getText(0);
        try {
            MessageDigest digest = MessageDigest.getInstance(algorithm);
            digest.update(text.bytes(), text.offset(), text.length());
            row.setObject(HexFormat.of().formatHex(digest.digest()));
        } catch (NoSuchAlgorithmException e) {
            throw new SluiceException(ErrorCode.UNSUPPORTED, "This Java runtime does not offer " + algorithm, e);
        }
    }

    public static void checksum(RowKernel row) {
        Slice text = row.getText(0);
        CRC32 checksum = new CRC32();
        checksum.update(text.bytes(), text.offset(), text.length());
        row.setLong(checksum.getValue());
    }

    public static void soundex(RowKernel row) {
        row.setObject(soundexOf(row.getString(0)));
    }

    /** At how many places the SOUNDEX codes of two texts agree. */
    public static void difference(RowKernel row) {
        String first = soundexOf(row.getString(0));
        String second = soundexOf(row.getString(1));
        int agreeing = 0;
        for (int at = 0; at < Math.min(first.length(), second.length()); at++) {
            agreeing += first.charAt(at) == second.charAt(at) ? 1 : 0;
        }
        row.setLong(agreeing);
    }

    private static String soundexOf(String name) {
        try {
            return Soundex.US_ENGLISH.soundex(name);
        } catch (IllegalArgumentException e) {
            throw new SluiceException(
                    ErrorCode.INVALID_ARGUMENT,
                    "SOUNDEX takes only the letters A to Z, and " + Casts.excerpt(name) + " has another",
                    e);
        }
    }
}

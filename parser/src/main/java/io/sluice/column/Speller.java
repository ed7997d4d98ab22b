package io.sluice.column;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;

/** Formats values as text, for {@code getString} and casts to VARCHAR. It allocates nothing for the common types. */
public final class Speller {
    /** The size of the buffer, which exceeds the longest text: a timestamp with an offset, or a decimal. */
    private static final int ROOM = 48;

    private final Slice slice = new Slice();
    private final byte[] bytes = new byte[ROOM + Bytes.PADDING];

    /** The start of the text so far. Text is written backwards, from the end of the buffer. */
    private int start;

    /** The UTF-8 bytes of a value that is not NULL. They last until the next call. */
    public Slice spell(Vector vector, int row) {
        if (vector instanceof StringVector strings) {
            return strings.read(row, slice);
        }
        start = ROOM;
        write((LongVector) vector, row);
        slice.bytes = bytes;
        slice.offset = start;
        slice.length = ROOM - start;
        return slice;
    }

    private void write(LongVector vector, int row) {
        long word = vector.get(row);
        switch (vector.type().kind()) {
            case INTEGER, BIGINT, DECIMAL -> {
                if (vector.carry(row) == 0) {
                    writeNumber(word, vector.type().scale());
                } else {
                    writeText(vector.getBigDecimal(row).toPlainString());
                }
            }
            case DOUBLE -> writeText(spell(vector.getDouble(row)));
            case DATE -> writeDate(word);
            case TIME -> writeTime(word);
            case TIMESTAMP -> writeTimestamp(word);
            case TIMESTAMP_WITH_TIME_ZONE -> {
                writeText("+00:00");
                writeTimestamp(word);
            }
            case INTERVAL_MONTHS -> writeMonths(word);
            case INTERVAL_MICROS -> writeDuration(word);
            default -> writeText(String.valueOf(Values.get(vector, row)));
        }
    }

    private void writeNumber(long unscaled, int scale) {
        // Work on the negative value, because Long.MIN_VALUE cannot be negated.
        long rest = unscaled > 0 ? -unscaled : unscaled;
        for (int digits = 0; rest != 0 || digits <= scale; digits++) {
            if (digits == scale && scale > 0) {
                bytes[--start] = '.';
            }
            bytes[--start] = (byte) ('0' - rest % 10);
            rest /= 10;
        }
        if (unscaled < 0) {
            bytes[--start] = '-';
        }
    }

    private void writeTimestamp(long micros) {
        writeTime(Math.floorMod(micros, Values.MICROS_PER_DAY));
        bytes[--start] = ' ';
        writeDate(Math.floorDiv(micros, Values.MICROS_PER_DAY));
    }

    private void writeDate(long days) {
        LocalDate date = LocalDate.ofEpochDay(days);
        if (date.getYear() < 0 || date.getYear() > 9999) {
            writeText(date.toString());
            return;
        }
        writeField('-', date.getDayOfMonth(), 2);
        writeField('-', date.getMonthValue(), 2);
        writeDigits(date.getYear(), 4);
    }

    private void writeTime(long micros) {
        int fraction = (int) (micros % Values.MICROS_PER_SECOND);
        if (fraction != 0) {
            int digits = Values.FRACTION_DIGITS;
            for (; fraction % 10 == 0; fraction /= 10) {
                digits--;
            }
            writeField('.', fraction, digits);
        }
        int seconds = (int) (micros / Values.MICROS_PER_SECOND);
        writeField(':', seconds % 60, 2);
        writeField(':', seconds / 60 % 60, 2);
        writeDigits(seconds / 3600, 2);
    }

    private void writeMonths(long months) {
        if (months % 12 != 0 || months == 0) {
            writeCount(months % 12, "month");
        }
        if (months / 12 != 0) {
            writeCount(months / 12, "year");
        }
    }

    private void writeDuration(long micros) {
        long time = micros % Values.MICROS_PER_DAY;
        if (time != 0 || micros == 0) {
            writeTime(Math.abs(time));
            writeText(time < 0 ? "-" : "");
        }
        if (micros != time) {
            writeCount(micros / Values.MICROS_PER_DAY, "day");
        }
    }

    /** Writes one part of an interval, such as "3 days", before the parts that are already written. */
    private void writeCount(long count, String unit) {
        writeText(count + " " + unit + (Math.abs(count) == 1 ? "" : "s") + (start == ROOM ? "" : " "));
    }

    private void writeField(char separator, int value, int digits) {
        writeDigits(value, digits);
        bytes[--start] = (byte) separator;
    }

    private void writeDigits(int value, int digits) {
        int rest = value;
        for (int at = start - 1; at >= start - digits; at--) {
            bytes[at] = (byte) ('0' + rest % 10);
            rest /= 10;
        }
        start -= digits;
    }

    private void writeText(String text) {
        start -= text.length();
        System.arraycopy(text.getBytes(US_ASCII), 0, bytes, start, text.length());
    }

    /** Formats a double with plain digits from 10^-5 to 10^16. Java itself uses an exponent outside 10^-3 to 10^7. */
    private static String spell(double value) {
        String text = Double.toString(value);
        double magnitude = Math.abs(value);
        if (text.indexOf('E') < 0 || magnitude >= 1e16 || magnitude < 1e-5) {
            return text;
        }
        BigDecimal digits = new BigDecimal(text).stripTrailingZeros();
        return digits.setScale(Math.max(digits.scale(), 1), RoundingMode.UNNECESSARY)
                .toPlainString();
    }
}

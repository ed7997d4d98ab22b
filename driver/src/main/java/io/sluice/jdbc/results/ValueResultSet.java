package io.sluice.jdbc.results;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.column.Batch;
import io.sluice.column.DataType.Kind;
import io.sluice.column.LongVector;
import io.sluice.column.Slice;
import io.sluice.column.Speller;
import io.sluice.column.StringVector;
import io.sluice.column.Values;
import io.sluice.column.Vector;
import io.sluice.engine.ResultColumn;
import io.sluice.exec.expression.core.Decimals;
import io.sluice.jdbc.support.Errors;
import io.sluice.jdbc.types.Conversions;
import io.sluice.jdbc.types.WallClock;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.sql.Date;
import java.sql.SQLException;
import java.sql.Time;
import java.sql.Timestamp;
import java.util.Arrays;
import java.util.Calendar;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The getters of a result set. Each reads its own type straight from the batch, and leaves the others to
 * {@link Conversions}.
 */
abstract class ValueResultSet extends LabelledResultSet {
    static final int NO_ROW = -1;

    /** Each decoder takes some kilobytes, so the columns of a wider result share them. */
    private static final int MOST_DECODERS = 128;

    private final List<ResultColumn> columns;
    private final Kind[] kinds;
    private final Vector[] vectors;
    private final @Nullable StringDecoder[] decoders;
    private final WallClock clock = WallClock.of(null);
    private final Speller speller = new Speller();
    private final int maxFieldSize;
    private boolean wasNull;

    /** The cursor's place in the batch {@linkplain #show shown}, or {@link #NO_ROW}. */
    int row = NO_ROW;

    ValueResultSet(List<ResultColumn> columns, int maxFieldSize) {
        super(columns);
        this.columns = columns;
        this.maxFieldSize = maxFieldSize == 0 ? Integer.MAX_VALUE : maxFieldSize;
        kinds = columns.stream().map(column -> column.type().kind()).toArray(Kind[]::new);
        vectors = new Vector[kinds.length];
        decoders = new StringDecoder[Math.min(kinds.length, MOST_DECODERS)];
    }

    /** Makes the getters read from this batch. */
    final void show(Batch batch) {
        Arrays.setAll(vectors, batch::column);
    }

    @Override
    public boolean wasNull() throws SQLException {
        checkOpen();
        return wasNull;
    }

    @Override
    public @Nullable String getString(int column) throws SQLException {
        int at = row;
        Vector vector = read(column, at);
        if (wasNull) {
            return null;
        }
        if (!(vector instanceof StringVector strings)) {
            return speller.spell(vector, at).toString();
        }
        return strings.length(at) <= maxFieldSize ? decoder(column).decode(strings, at) : cut(strings, at);
    }

    /** Gives the text of {@code getString} as UTF-8, without a copy. The bytes are valid until the next getter is called. */
    public @Nullable Slice getText(int column) throws SQLException {
        int at = row;
        Vector vector = read(column, at);
        return wasNull ? null : speller.spell(vector, at);
    }

    @Override
    public boolean getBoolean(int column) throws SQLException {
        int at = row;
        Vector vector = read(column, at);
        if (kinds[column - 1] == Kind.BOOLEAN) {
            return ((LongVector) vector).get(at) != 0;
        }
        return Boolean.TRUE.equals(convert(column, Boolean.class, clock));
    }

    @Override
    public byte getByte(int column) throws SQLException {
        return number(column, Byte.class).byteValue();
    }

    @Override
    public short getShort(int column) throws SQLException {
        return number(column, Short.class).shortValue();
    }

    @Override
    public int getInt(int column) throws SQLException {
        int at = row;
        Vector vector = read(column, at);
        if (isInteger(column)) {
            long value = ((LongVector) vector).get(at);
            if (value == (int) value) {
                return (int) value;
            }
        }
        return number(column, Integer.class).intValue();
    }

    @Override
    public long getLong(int column) throws SQLException {
        int at = row;
        Vector vector = read(column, at);
        return isInteger(column)
                ? ((LongVector) vector).get(at)
                : number(column, Long.class).longValue();
    }

    @Override
    public float getFloat(int column) throws SQLException {
        return number(column, Float.class).floatValue();
    }

    @Override
    public double getDouble(int column) throws SQLException {
        int at = row;
        if (read(column, at) instanceof LongVector longs) {
            if (kinds[column - 1] == Kind.DOUBLE) {
                return longs.getDouble(at);
            }
            if (longs.type().isExact()) {
                return Decimals.toDouble(longs, at);
            }
        }
        return number(column, Double.class).doubleValue();
    }

    @Override
    public @Nullable BigDecimal getBigDecimal(int column) throws SQLException {
        int at = row;
        Vector vector = read(column, at);
        return !wasNull && vector.type().isExact()
                ? ((LongVector) vector).getBigDecimal(at)
                : convert(column, BigDecimal.class, clock);
    }

    @Override
    @SuppressWarnings("deprecation")
    public @Nullable BigDecimal getBigDecimal(int column, int scale) throws SQLException {
        BigDecimal value = getBigDecimal(column);
        return value == null ? null : value.setScale(scale, RoundingMode.HALF_UP);
    }

    @Override
    public @Nullable Date getDate(int column) throws SQLException {
        return getDate(column, null);
    }

    @Override
    public @Nullable Date getDate(int column, @Nullable Calendar calendar) throws SQLException {
        int at = row;
        Vector vector = read(column, at);
        return !wasNull && kinds[column - 1] == Kind.DATE
                ? clockOf(calendar).date(((LongVector) vector).get(at))
                : convert(column, Date.class, clockOf(calendar));
    }

    @Override
    public @Nullable Time getTime(int column) throws SQLException {
        return getTime(column, null);
    }

    @Override
    public @Nullable Time getTime(int column, @Nullable Calendar calendar) throws SQLException {
        return convert(column, Time.class, clockOf(calendar));
    }

    @Override
    public @Nullable Timestamp getTimestamp(int column) throws SQLException {
        return getTimestamp(column, null);
    }

    @Override
    public @Nullable Timestamp getTimestamp(int column, @Nullable Calendar calendar) throws SQLException {
        int at = row;
        Vector vector = read(column, at);
        return !wasNull && kinds[column - 1] == Kind.TIMESTAMP
                ? clockOf(calendar).timestamp(((LongVector) vector).get(at))
                : convert(column, Timestamp.class, clockOf(calendar));
    }

    @Override
    public @Nullable Object getObject(int column) throws SQLException {
        int at = row;
        Vector vector = read(column, at);
        return switch (kinds[column - 1]) {
            case VARCHAR -> getString(column);
            case DATE -> getDate(column);
            case TIME -> getTime(column);
            case TIMESTAMP -> getTimestamp(column);
            default -> Values.get(vector, at);
        };
    }

    @Override
    public <T> @Nullable T getObject(int column, Class<T> type) throws SQLException {
        if (type == null) {
            throw Errors.invalidArgument("getObject needs a class, not null.");
        }
        if (type == Object.class) {
            return type.cast(getObject(column));
        }
        if (type == byte[].class) {
            return type.cast(getBytes(column));
        }
        return type == String.class ? type.cast(getString(column)) : convert(column, type, clock);
    }

    /** The map is for user-defined types, of which there are none. */
    @Override
    public @Nullable Object getObject(int column, Map<String, Class<?>> types) throws SQLException {
        return getObject(column);
    }

    @Override
    public byte @Nullable [] getBytes(int column) throws SQLException {
        String text = getString(column);
        return text == null ? null : text.getBytes(UTF_8);
    }

    @Override
    public @Nullable InputStream getBinaryStream(int column) throws SQLException {
        byte[] bytes = getBytes(column);
        return bytes == null ? null : new ByteArrayInputStream(bytes);
    }

    @Override
    public @Nullable InputStream getAsciiStream(int column) throws SQLException {
        String text = getString(column);
        return text == null ? null : new ByteArrayInputStream(text.getBytes(US_ASCII));
    }

    @Override
    public @Nullable Reader getCharacterStream(int column) throws SQLException {
        String text = getString(column);
        return text == null ? null : new StringReader(text);
    }

    @Override
    public @Nullable String getNString(int column) throws SQLException {
        return getString(column);
    }

    @Override
    public @Nullable Reader getNCharacterStream(int column) throws SQLException {
        return getCharacterStream(column);
    }

    /**
     * Checks the column and the row, and records whether the value is NULL. A getter reads {@link #row} once and passes it
     * in, since another thread may close the result at any time.
     */
    private Vector read(int column, int at) throws SQLException {
        if (at == NO_ROW || column < 1 || column > vectors.length) {
            checkOpen();
            Errors.index("column", column, vectors.length);
            throw Errors.cursor("The result set is not on a row. Call next() first, and stop when it returns false.");
        }
        Vector vector = vectors[column - 1];
        wasNull = vector.isNull(at);
        return vector;
    }

    private boolean isInteger(int column) {
        Kind kind = kinds[column - 1];
        return kind == Kind.BIGINT || kind == Kind.INTEGER;
    }

    private StringDecoder decoder(int column) {
        int index = (column - 1) & (MOST_DECODERS - 1);
        StringDecoder decoder = decoders[index];
        if (decoder == null) {
            decoder = new StringDecoder();
            decoders[index] = decoder;
        }
        return decoder;
    }

    /** Cuts a value to the statement's limit on the bytes of a field, without splitting a character. */
    private String cut(StringVector strings, int at) {
        Slice slice = strings.read(at, new Slice());
        int length = maxFieldSize;
        while ((slice.bytes()[slice.offset() + length] & 0xC0) == 0x80) {
            length--;
        }
        return new String(slice.bytes(), slice.offset(), length, UTF_8);
    }

    private WallClock clockOf(@Nullable Calendar calendar) {
        return calendar == null ? clock : WallClock.of(calendar);
    }

    /** Converts a value for a getter that returns a primitive, and so must give zero for NULL. */
    private Number number(int column, Class<? extends Number> type) throws SQLException {
        Number value = convert(column, type, clock);
        return value == null ? Integer.valueOf(0) : value;
    }

    private <T> @Nullable T convert(int column, Class<T> type, WallClock wallClock) throws SQLException {
        int at = row;
        Object value = Values.get(read(column, at), at);
        return value == null
                ? null
                : Conversions.convert(
                        value,
                        type,
                        wallClock,
                        () -> "column " + columns.get(column - 1).label());
    }
}

package io.sluice.exec.expression.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.column.Slice;
import io.sluice.column.StringVector;
import io.sluice.column.Values;
import io.sluice.column.Vector;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.Expression;
import io.sluice.exec.task.CancellationScope;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The kernel that runs a {@link RowFunction}, and its view of the current row's arguments and result. */
public final class RowKernel implements ScalarKernel {
    /** The most bytes of text that one call builds for one batch, so that no query can exhaust the host's heap. */
    private static final long TEXT_LIMIT =
            Math.min(1 << 30, Runtime.getRuntime().maxMemory() / 16);

    /** What a row counts for, so that cancellation is checked every 64 rows. */
    private static final int STEPS_PER_ROW = CancellationScope.UNCHECKED_STEPS / 64;

    private final RowFunction function;
    private final boolean fallible;
    private Vector[] arguments = {};
    private Slice[] slices = {};
    private Vector result = new StringVector();
    private int row;

    private byte[] pending = {};
    private int pendingLength;
    private long builtBytes;

    private final StringVector compiledSource = new StringVector();
    private @Nullable Object compiled;

    public RowKernel(RowFunction function, boolean fallible) {
        this.function = function;
        this.fallible = fallible;
    }

    /** Whether a pattern or format is a constant that the compiler accepts, so that {@link #compiled} cannot fail. */
    public static boolean compiles(Expression source, Function<String, ?> compiler) {
        try {
            return source instanceof Constant constant
                    && constant.value() instanceof String text
                    && compiler.apply(text) != null;
        } catch (SluiceException _) {
            return false;
        }
    }

    @Override
    public boolean canFail() {
        return fallible;
    }

    @Override
    public ScalarKernel forThread() {
        return new RowKernel(function, fallible);
    }

    @Override
    public int cost() {
        return Call.EXPENSIVE;
    }

    @Override
    public void apply(Vector[] arguments, Vector result) {
        this.arguments = arguments;
        this.result = result;
        if (slices.length != arguments.length) {
            slices = new Slice[arguments.length];
            for (int i = 0; i < slices.length; i++) {
                slices[i] = new Slice();
            }
        }
        pendingLength = 0;
        builtBytes = 0;
        int unchecked = 0;
        for (row = 0; row < result.size(); row++) {
            if (!result.isNull(row)) {
                function.apply(this);
                unchecked = CancellationScope.afterSteps(unchecked, STEPS_PER_ROW);
            }
        }
    }

    public int argumentCount() {
        return arguments.length;
    }

    public boolean isNull(int argument) {
        return arguments[argument].isNull(row);
    }

    /** The long that holds a value of any type but text; see {@link DataType.Kind}. */
    public long getLong(int argument) {
        return ((LongVector) arguments[argument]).get(row);
    }

    public double getDouble(int argument) {
        return ((LongVector) arguments[argument]).getDouble(row);
    }

    /** The value of an integer or a decimal. */
    public BigDecimal getBigDecimal(int argument) {
        return ((LongVector) arguments[argument]).getBigDecimal(row);
    }

    /** The slice stays valid while other arguments are read. */
    public Slice getText(int argument) {
        return ((StringVector) arguments[argument]).read(row, slices[argument]);
    }

    public String getString(int argument) {
        return getText(argument).toString();
    }

    /** An argument that is not NULL, as an object of a class that {@link Values} names. */
    public Object getObject(int argument) {
        return requireNonNull(Values.get(arguments[argument], row));
    }

    public List<Object> getObjects() {
        List<Object> objects = new ArrayList<>(arguments.length);
        for (int i = 0; i < arguments.length; i++) {
            objects.add(getObject(i));
        }
        return objects;
    }

    /** A function's one pattern or format, compiled again only when it differs from that of the row before. */
    @SuppressWarnings("unchecked")
    public <T> T compiled(int argument, Function<String, T> compiler) {
        StringVector source = (StringVector) arguments[argument];
        if (compiled == null || !source.equalAt(row, compiledSource, 0)) {
            CancellationScope.check();
            compiled = compiler.apply(getString(argument));
            compiledSource.reset(0);
            compiledSource.append(source, row, row + 1);
        }
        return (T) requireNonNull(compiled);
    }

    public void setLong(long value) {
        ((LongVector) result).set(row, value);
    }

    public void setBoolean(boolean value) {
        setLong(value ? 1 : 0);
    }

    public void setDouble(double value) {
        ((LongVector) result).setDouble(row, value);
    }

    public void setObject(@Nullable Object value) {
        Values.set(result, row, value);
    }

    /** Sets the result to a part of an argument; the bounds are places in {@link Slice#bytes()}. */
    public void setText(Slice text, int from, int to) {
        ((StringVector) result).set(row, text.bytes(), from, to - from);
    }

    /** Makes room for that many more bytes of the text being built, or refuses them. */
    public void reserve(long length) {
        if (length > TEXT_LIMIT - builtBytes - pendingLength) {
            throw new SluiceException(
                    ErrorCode.LIMIT_EXCEEDED,
                    "A text function would build more than " + (TEXT_LIMIT >> 20)
                            + " MB for one batch of rows; the limit is a sixteenth of the Java heap, up to 1 GB");
        }
        if (pendingLength + length > pending.length) {
            pending = Arrays.copyOf(pending, (int) Math.clamp(2L * pending.length, pendingLength + length, TEXT_LIMIT));
        }
    }

    /** Adds to the text being built, which {@link #setAppended} makes the result. */
    public void append(byte[] bytes, int from, int to) {
        reserve(to - from);
        System.arraycopy(bytes, from, pending, pendingLength, to - from);
        pendingLength += to - from;
    }

    public void append(Slice text) {
        append(text.bytes(), text.offset(), text.end());
    }

    public void append(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        append(bytes, 0, bytes.length);
    }

    public void setAppended() {
        ((StringVector) result).set(row, pending, 0, pendingLength);
        builtBytes += pendingLength;
        pendingLength = 0;
    }
}

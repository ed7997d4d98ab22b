package io.sluice.exec.expression.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.column.Bytes;
import io.sluice.column.DataType;
import io.sluice.column.Slice;
import io.sluice.column.StringVector;
import io.sluice.column.Vector;
import io.sluice.column.Views;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.cast.Casts;
import io.sluice.exec.expression.core.Bits;
import io.sluice.exec.expression.core.Call;
import io.sluice.exec.expression.core.CallNotation;
import io.sluice.exec.expression.core.Comparison;
import io.sluice.exec.expression.core.Constant;
import io.sluice.exec.expression.core.KernelCall;
import io.sluice.exec.expression.predicate.Comparisons;
import io.sluice.exec.expression.predicate.Criterion;
import io.sluice.exec.expression.predicate.Match;
import io.sluice.exec.expression.predicate.ValueInterval;
import io.sluice.exec.task.CancellationScope;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** LIKE and ILIKE. A pass without branches over the views first keeps the rows of the right length and prefix. */
public final class Like implements Criterion {
    static final int NO_ESCAPE = -1;

    private final LikePattern pattern;
    private final String spelling;
    /** The bits of a view's head that the pattern's prefix fixes, and their values. */
    private final long headMask;

    private final long head;
    private final boolean decidedByHead;

    private Like(LikePattern pattern, String spelling) {
        this.pattern = pattern;
        this.spelling = spelling;
        byte[] prefix = pattern.prefix();
        headMask = Bytes.firstBytes(Math.min(prefix.length, Views.PREFIX)) << 32;
        head = Bytes.getLong(Arrays.copyOf(prefix, Long.BYTES), 0) << 32;
        decidedByHead = pattern.isPrefix() && prefix.length <= Views.PREFIX;
    }

    public static Expression of(Expression value, Expression pattern, @Nullable Expression escape, boolean ignoreCase) {
        if (escape != null && Constant.isNull(escape)) {
            return Constant.of(DataType.BOOLEAN, null);
        }
        int escapeCharacter = escapeCharacter(escape);
        String escapeClause = escape == null ? "" : " ESCAPE " + escape;
        Expression text = Casts.cast(value, DataType.VARCHAR);
        Expression subject = ignoreCase ? LetterCase.LOWER.of(text) : text;
        String operator = ignoreCase ? " ILIKE " : " LIKE ";
        Expression source = Casts.cast(pattern, DataType.VARCHAR);
        if (source instanceof Constant constant && constant.value() instanceof String known) {
            LikePattern compiled = new LikePattern(known, escapeCharacter, ignoreCase);
            if (compiled.isLiteral()) {
                return Comparisons.compare(
                        Comparison.EQUAL, subject, Constant.of(DataType.VARCHAR, new String(compiled.prefix(), UTF_8)));
            }
            return Match.of(subject, new Like(compiled, operator + constant + escapeClause));
        }
        Function<String, LikePattern> compiler = known -> new LikePattern(known, escapeCharacter, ignoreCase);
        return KernelCall.byRow(
                new CallNotation("", operator, escapeClause),
                DataType.BOOLEAN,
                List.of(subject, source),
                row -> row.setBoolean(row.compiled(1, compiler).matches(row.getText(0))));
    }

    static int escapeCharacter(@Nullable Expression escape) {
        if (escape == null) {
            return NO_ESCAPE;
        } else if (escape instanceof Constant constant
                && constant.value() instanceof String text
                && text.codePointCount(0, text.length()) <= 1) {
            return text.isEmpty() ? NO_ESCAPE : text.codePointAt(0);
        }
        throw new SluiceException(
                ErrorCode.INVALID_ARGUMENT, "ESCAPE takes a constant of one character, not " + escape);
    }

    static SluiceException endsInEscape(String pattern) {
        return new SluiceException(
                ErrorCode.INVALID_ARGUMENT, "The pattern " + Casts.excerpt(pattern) + " ends in its escape character");
    }

    @Override
    public int select(Vector values, int[] rows) {
        StringVector strings = (StringVector) values;
        long[] views = strings.views();
        int tooShort = pattern.minLength() - 1;
        int size = values.size();
        int count = 0;
        for (int row = 0; row < size; row++) {
            long view = views[2 * row];
            rows[count] = row;
            count += Bits.isZero((view ^ head) & headMask) & ((tooShort - Views.length(view)) >>> 31);
        }
        if (decidedByHead) {
            return count;
        }
        Slice slice = new Slice();
        int kept = 0;
        int unchecked = 0;
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            rows[kept] = row;
            kept += pattern.matches(strings.read(row, slice)) ? 1 : 0;
            unchecked = CancellationScope.afterSteps(unchecked, slice.length());
        }
        return kept;
    }

    @Override
    public @Nullable List<ValueInterval> intervals() {
        byte[] prefix = pattern.prefix();
        ValueInterval withPrefix = (values, row) -> {
            Slice text = ((StringVector) values).read(row, new Slice());
            int end = text.offset() + Math.min(text.length(), prefix.length);
            return Arrays.compareUnsigned(text.bytes(), text.offset(), end, prefix, 0, prefix.length);
        };
        return prefix.length == 0 ? null : List.of(withPrefix);
    }

    @Override
    public int cost() {
        return headMask != 0 ? 2 * Call.CHEAP : 2 * Call.MODERATE;
    }

    @Override
    public String describe(Expression value, boolean negated) {
        return value + (negated ? " NOT" : "") + spelling;
    }
}

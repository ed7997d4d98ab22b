package io.sluice.exec.expression.text;

import com.google.re2j.Pattern;
import io.sluice.column.DataType;
import io.sluice.column.Slice;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.cast.Casts;
import io.sluice.exec.expression.core.CallNotation;
import io.sluice.exec.expression.core.Constant;
import io.sluice.exec.expression.core.KernelCall;
import io.sluice.exec.expression.core.RowFunction;
import io.sluice.exec.expression.core.RowKernel;
import io.sluice.exec.task.CancellationScope;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Functions whose first argument is a text and whose second is a regular expression in RE2's syntax. */
public final class RegularExpressions {
    private RegularExpressions() {}

    /** Whether the pattern is a constant that compiles. */
    public static boolean isValid(Expression pattern, String options) {
        return RowKernel.compiles(pattern, new RegexCompiler(options, false));
    }

    /** Whether the pattern matches the whole text, or any part. */
    public static RowFunction matcher(String options, boolean whole) {
        Function<String, Regex> compiler = new RegexCompiler(options, whole);
        return row -> row.setBoolean(row.compiled(1, compiler).matches(row.getText(0)));
    }

    /** The first match, or the group of it that a third argument numbers; empty if there is none. */
    public static RowFunction extractor(String options) {
        RegexCompiler compiler = new RegexCompiler(options, false);
        return row -> {
            Regex regex = row.compiled(1, compiler);
            int group = checkedGroup(regex.pattern(), row.argumentCount() > 2 ? row.getLong(2) : 0);
            Slice text = row.getText(0);
            boolean found = regex.findFirst(text);
            row.setText(
                    text,
                    text.offset() + (found ? regex.start(group) : 0),
                    text.offset() + (found ? regex.end(group) : 0));
        };
    }

    public static RowFunction replacer(String options) {
        boolean global = options.contains("g");
        RegexCompiler compiler = new RegexCompiler(options.replace("g", ""), false);
        return row -> {
            Regex regex = row.compiled(1, compiler);
            Slice text = row.getText(0);
            int copied = 0;
            int unchecked = 0;
            for (boolean found = regex.findFirst(text); found; found = global && regex.findNext(text)) {
                // The search for each match may have read all the rest of the text.
                unchecked = CancellationScope.afterSteps(unchecked, text.length() - copied);
                append(row, text, copied, regex.start(0));
                appendReplacement(row, regex, text, row.getText(2));
                copied = regex.end(0);
            }
            append(row, text, copied, text.length());
            row.setAppended();
        };
    }

    /** SIMILAR TO: LIKE's wildcards, with a regular expression's alternatives, repeats, groups and classes. */
    public static Expression similarTo(Expression value, Expression pattern, @Nullable Expression escape) {
        if (escape != null && Constant.isNull(escape)) {
            return Constant.of(DataType.BOOLEAN, null);
        }
        int escapeCharacter = escape == null ? '\\' : Like.escapeCharacter(escape);
        RegexCompiler regex = new RegexCompiler("s", true);
        Function<String, Regex> compiler = source -> regex.apply(translateSimilar(source, escapeCharacter));
        return KernelCall.strict(
                new CallNotation("", " SIMILAR TO ", escape == null ? "" : " ESCAPE " + escape),
                DataType.BOOLEAN,
                List.of(Casts.cast(value, DataType.VARCHAR), Casts.cast(pattern, DataType.VARCHAR)),
                new RowKernel(
                        row -> row.setBoolean(row.compiled(1, compiler).matches(row.getText(0))),
                        !RowKernel.compiles(pattern, compiler)));
    }

    /** An escaped letter is a class such as {@code \d}, and any other escaped character stands for itself. */
    private static String translateSimilar(String source, int escape) {
        StringBuilder regex = new StringBuilder();
        int endOfClass = -1;
        int at = 0;
        while (at < source.length()) {
            int codePoint = source.codePointAt(at);
            boolean escaped = codePoint == escape;
            if (escaped) {
                at += Character.charCount(codePoint);
                if (at == source.length()) {
                    throw Like.endsInEscape(source);
                }
                codePoint = source.codePointAt(at);
            }
            if (escaped || codePoint == '\\') {
                regex.append(codePoint < 0x80 ? "\\" : "").appendCodePoint(codePoint);
            } else if (at <= endOfClass) {
                regex.appendCodePoint(codePoint);
            } else {
                endOfClass = codePoint == '[' ? RegexCompiler.endOfClass(source, at, escape) : -1;
                regex.append(
                        switch (codePoint) {
                            case '%' -> ".*";
                            case '_' -> ".";
                            case '.', '^', '$' -> "\\" + (char) codePoint;
                            default -> Character.toString(codePoint);
                        });
            }
            at += Character.charCount(codePoint);
        }
        return regex.toString();
    }

    /** A backslash and a digit stand for that group, a backslash and an ampersand for the match, and two backslashes for one. */
    private static void appendReplacement(RowKernel row, Regex regex, Slice text, Slice replacement) {
        byte[] bytes = replacement.bytes();
        int at = replacement.offset();
        while (at < replacement.end()) {
            int next = bytes[at] == '\\' && at + 1 < replacement.end() ? bytes[at + 1] : 0;
            if (next == '&' || (next >= '0' && next <= '9')) {
                int group = checkedGroup(regex.pattern(), next == '&' ? 0 : next - '0');
                append(row, text, regex.start(group), regex.end(group));
                at += 2;
            } else {
                row.append(bytes, at, at + 1);
                at += next == '\\' ? 2 : 1;
            }
        }
    }

    private static void append(RowKernel row, Slice text, int from, int to) {
        row.append(text.bytes(), text.offset() + from, text.offset() + to);
    }

    private static int checkedGroup(Pattern pattern, long group) {
        if (group < 0 || group > pattern.groupCount()) {
            throw new SluiceException(
                    ErrorCode.INVALID_ARGUMENT,
                    "The regular expression " + Casts.excerpt(pattern.pattern()) + " has no group " + group);
        }
        return (int) group;
    }
}

package io.sluice.exec.expression.text;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import io.sluice.column.DataType;
import io.sluice.column.Slice;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.cast.Casts;
import io.sluice.exec.expression.core.KernelCall;
import io.sluice.exec.expression.core.Row;
import io.sluice.exec.expression.core.RowFunction;
import io.sluice.exec.expression.core.Syntax;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Functions whose first argument is a text and whose second is a regular expression in RE2's syntax. */
public final class RegularExpressions {
    private RegularExpressions() {}

    /** Whether the pattern matches the whole text, or any part. */
    public static RowFunction matcher(String options, boolean whole) {
        Function<String, Regex> compiler = new RegexCompiler(options, whole);
        return row -> row.setBoolean(row.compiled(1, compiler).matches(row));
    }

    /** The first match, or the group of it that a third argument numbers; empty if there is none. */
    public static RowFunction extractor(String options) {
        RegexCompiler compiler = new RegexCompiler(options, false);
        return row -> {
            Regex regex = row.compiled(1, compiler);
            int group = checkedGroup(regex.pattern(), row.argumentCount() > 2 ? row.getLong(2) : 0);
            Matcher matcher = regex.mayMatch(row.getText(0)) ? regex.matcher(row.getString(0)) : null;
            row.setObject(matcher != null && matcher.find() ? Objects.toString(matcher.group(group), "") : "");
        };
    }

    public static RowFunction replacer(String options) {
        RegexCompiler compiler = new RegexCompiler(options, false);
        return row -> {
            Regex regex = row.compiled(1, compiler);
            Slice original = row.getText(0);
            if (!regex.mayMatch(original)) {
                row.setText(original, original.offset(), original.end());
                return;
            }
            String text = row.getString(0);
            Matcher matcher = regex.matcher(text);
            int copied = 0;
            int from = 0;
            int previousEnd = -1;
            while (from <= text.length() && matcher.find(from)) {
                int end = matcher.end();
                // An empty match right after another is none.
                if (end != previousEnd) {
                    row.append(text.substring(copied, matcher.start()));
                    appendReplacement(row, matcher, row.getText(2));
                    copied = end;
                }
                if (!compiler.isGlobal()) {
                    break;
                }
                previousEnd = end;
                int step = end < text.length() ? Character.charCount(text.codePointAt(end)) : 1;
                from = end > matcher.start() ? end : end + step;
            }
            row.append(text.substring(copied));
            row.setAppended();
        };
    }

    /** SIMILAR TO: LIKE's wildcards, with a regular expression's alternatives, repeats, groups and classes. */
    public static Expression similarTo(Expression value, Expression pattern, @Nullable Expression escape) {
        int escapeCharacter = Like.escapeCharacter(escape);
        RegexCompiler regex = new RegexCompiler("s", true);
        Function<String, Regex> compiler = source -> regex.apply(translateSimilar(source, escapeCharacter));
        return KernelCall.byRow(
                new Syntax("", " SIMILAR TO ", escape == null ? "" : " ESCAPE " + escape),
                DataType.BOOLEAN,
                List.of(Casts.cast(value, DataType.VARCHAR), Casts.cast(pattern, DataType.VARCHAR)),
                row -> row.setBoolean(row.compiled(1, compiler).matches(row)));
    }

    private static String translateSimilar(String source, int escape) {
        StringBuilder regex = new StringBuilder();
        int at = 0;
        while (at < source.length()) {
            int codePoint = source.codePointAt(at);
            int next = at + Character.charCount(codePoint);
            if (codePoint == escape) {
                if (next == source.length()) {
                    throw Like.endsInEscape(source);
                }
                regex.append(Pattern.quote(Character.toString(source.codePointAt(next))));
                next = source.offsetByCodePoints(next, 1);
            } else if (codePoint == '[') {
                next = RegexCompiler.endOfClass(source, at) + 1;
                regex.append(source, at, next);
            } else {
                regex.append(
                        switch (codePoint) {
                            case '%' -> ".*";
                            case '_' -> ".";
                            case '.', '^', '$' -> "\\" + (char) codePoint;
                            default -> Character.toString(codePoint);
                        });
            }
            at = next;
        }
        return regex.toString();
    }

    /** A backslash and a digit stand for that group, and two backslashes for one. */
    private static void appendReplacement(Row row, Matcher matcher, Slice replacement) {
        byte[] bytes = replacement.bytes();
        int at = replacement.offset();
        while (at < replacement.end()) {
            int next = bytes[at] == '\\' && at + 1 < replacement.end() ? bytes[at + 1] : 0;
            if (next >= '0' && next <= '9') {
                row.append(Objects.toString(matcher.group(checkedGroup(matcher.pattern(), next - '0')), ""));
                at += 2;
            } else {
                row.append(bytes, at, at + 1);
                at += next == '\\' ? 2 : 1;
            }
        }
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

package io.sluice.plan.parse;

import io.sluice.error.ErrorCode;
import io.sluice.exec.expression.cast.Casts;
import io.sluice.exec.expression.cast.IntervalText;
import io.sluice.plan.tree.ExpressionNode;
import io.sluice.plan.tree.Position;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The productions for intervals. */
final class IntervalParser {
    /** The fields of the standard's intervals, such as {@code '1:30' HOUR TO MINUTE}, in their order. */
    private static final List<String> FIELDS = List.of("YEAR", "MONTH", "DAY", "HOUR", "MINUTE", "SECOND");

    private static final Set<String> OTHER_UNITS = Set.of("QUARTER", "WEEK", "MILLISECOND", "MICROSECOND");

    private IntervalParser() {}

    /** The unit that a word in upper case names, in the singular, or null. */
    static @Nullable String unit(String word) {
        String singular = word.endsWith("S") ? word.substring(0, word.length() - 1) : word;
        return FIELDS.contains(singular) || OTHER_UNITS.contains(singular) ? singular : null;
    }

    /** Null, with no token taken, if the word INTERVAL is the name of a column here. */
    static @Nullable ExpressionNode interval(TokenStream in) {
        int signs = in.peek(1).is("-") || in.peek(1).is("+") ? 1 : 0;
        Token value = in.peek(1 + signs);
        boolean isText = value.kind() == Token.Kind.STRING;
        boolean isCount = isText
                || value.kind() == Token.Kind.NUMBER
                || value.is("?")
                || (signs == 0 && value.isName() && !Keywords.isReserved(value));
        boolean beforeUnit = isCount && unit(in.peek(2 + signs).key()) != null;
        if (!beforeUnit && (signs > 0 || !(isText || value.is("(")))) {
            return null;
        }
        Position at = in.take().at();
        boolean negated = signs > 0 && in.take().is("-");
        ExpressionNode interval =
                isText && !beforeUnit ? spelledOut(in.position(), LiteralParser.string(in)) : counted(in, at);
        return negated ? ExpressionNode.Operation.of(ExpressionNode.Operation.Kind.NEGATE, interval) : interval;
    }

    private static ExpressionNode counted(TokenStream in, Position at) {
        ExpressionNode count = OperandParser.operand(in);
        String first = takeUnit(in);
        if (!in.at("TO") || unit(in.peek(1).key()) == null) {
            return new ExpressionNode.IntervalCount(at, count, first);
        }
        in.take();
        int from = FIELDS.indexOf(first);
        int to = FIELDS.indexOf(takeUnit(in));
        if (from < 0 || to <= from || !(count instanceof ExpressionNode.Literal(var _, String text))) {
            throw at.error(ErrorCode.SYNTAX, "Write an interval of several fields as INTERVAL '1:30' HOUR TO MINUTE.");
        }
        return ofFields(at, text.strip(), FIELDS.subList(from, to + 1));
    }

    /** A precision after the unit says how many digits the count may have, and changes no value. */
    private static String takeUnit(TokenStream in) {
        String unit = unit(in.peek().key());
        if (unit == null) {
            throw in.unexpected("Expected a unit of time, such as DAY.");
        }
        in.take();
        if (in.accept("(")) {
            LiteralParser.size(in);
            in.expect(")");
        }
        return unit;
    }

    private static ExpressionNode ofFields(Position at, String text, List<String> fields) {
        String sign = text.startsWith("-") || text.startsWith("+") ? text.substring(0, 1) : "";
        String[] counts = text.substring(sign.length()).split("[- :]", -1);
        if (counts.length != fields.size()) {
            throw at.error(
                    ErrorCode.SYNTAX, "The interval " + Casts.excerpt(text) + " must have the fields " + fields + ".");
        }
        StringJoiner spelled = new StringJoiner(" ");
        for (int index = 0; index < counts.length; index++) {
            spelled.add(sign + counts[index] + " " + fields.get(index));
        }
        return spelledOut(at, spelled.toString());
    }

    private static ExpressionNode spelledOut(Position at, String text) {
        IntervalText length = IntervalText.parse(text);
        if (length == null) {
            throw at.error(
                    ErrorCode.SYNTAX,
                    "Syntax error at " + Casts.excerpt(text)
                            + ". Write an interval as INTERVAL '3' DAY or INTERVAL '3 days'.");
        }
        return new ExpressionNode.IntervalLiteral(at, length.months(), length.micros());
    }
}

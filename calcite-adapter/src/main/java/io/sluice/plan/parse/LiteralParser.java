package io.sluice.plan.parse;

import io.sluice.error.ErrorCode;
import io.sluice.exec.expression.cast.Casts;
import io.sluice.plan.tree.ExpressionNode;
import io.sluice.plan.tree.ExpressionNode.Literal;
import io.sluice.plan.tree.Position;
import io.sluice.plan.tree.TypeNode;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The productions for literals and for the names of types. */
final class LiteralParser {
    /** No number that fits a DECIMAL needs more characters, and BigDecimal would read a huge one slowly. */
    private static final int LONGEST_EXACT = 80;

    /** Any whole number of this many characters fits a long. */
    private static final int LONG_DIGITS = 18;

    private LiteralParser() {}

    /** Null, with no token taken, if no literal starts here. */
    static @Nullable ExpressionNode literal(TokenStream in) {
        Position at = in.position();
        if (in.at(Token.Kind.NUMBER)) {
            return number(in);
        } else if (in.at(Token.Kind.STRING)) {
            return new Literal(at, string(in));
        } else if (in.at(Token.Kind.BARE_TIMESTAMP)) {
            return cast(at, in.take().text(), "TIMESTAMPTZ");
        }
        return switch (in.peek().key()) {
            case "TRUE", "FALSE" -> new Literal(at, in.take().is("TRUE"));
            case "NULL" -> new Literal(in.take().at(), null);
            case "INTERVAL" -> IntervalParser.interval(in);
            case "DATE", "TIME", "TIMESTAMP", "TIMESTAMPTZ", "DATETIME" ->
                isTypedLiteral(in) ? typed(in, at, type(in).name()) : null;
            case "DECIMAL", "NUMERIC" -> in.peek(1).kind() == Token.Kind.STRING ? decimal(in) : null;
            default -> null;
        };
    }

    private static boolean isTypedLiteral(TokenStream in) {
        return in.peek(1).kind() == Token.Kind.STRING
                || ((in.peek(1).is("WITH") || in.peek(1).is("WITHOUT"))
                        && in.peek(2).is("TIME"));
    }

    /** The text of a literal whose type has been read. */
    static ExpressionNode typed(TokenStream in, Position at, String type) {
        return cast(at, string(in), type);
    }

    private static ExpressionNode cast(Position at, String text, String type) {
        return new ExpressionNode.Cast(at, new Literal(at, text), new TypeNode(at, type, List.of()), false);
    }

    /** A number, perhaps after a minus. */
    static ExpressionNode number(TokenStream in) {
        Position at = in.position();
        String sign = in.accept("-") ? "-" : "";
        return new Literal(at, valueOf(sign + in.take().text(), at));
    }

    private static ExpressionNode decimal(TokenStream in) {
        Position at = in.take().at();
        String text = string(in).strip();
        if (!text.matches("[-+]?([0-9]+\\.?[0-9]*|\\.[0-9]+)")) {
            throw at.error(ErrorCode.INVALID_VALUE, Casts.excerpt(text) + " is not a decimal number.");
        }
        return new Literal(at, valueOf(text, at));
    }

    private static Number valueOf(String text, Position at) {
        if (text.length() > LONGEST_EXACT || text.indexOf('e') >= 0 || text.indexOf('E') >= 0) {
            double value = Double.parseDouble(text);
            if (Double.isInfinite(value)) {
                throw at.error(ErrorCode.OVERFLOW, "The number " + Casts.excerpt(text) + " is out of range.");
            }
            return value;
        }
        // A whole number is read without BigDecimal, which takes a new JVM 30 ms to initialize.
        Number exact = text.length() <= LONG_DIGITS && text.indexOf('.') < 0
                ? (Number) Long.valueOf(text)
                : new BigDecimal(text);
        if (exact instanceof BigDecimal decimal
                && (decimal.scale() > 0 || decimal.unscaledValue().bitLength() >= Long.SIZE)) {
            return decimal;
        }
        return exact.longValue() == exact.intValue() ? (Number) exact.intValue() : (Number) exact.longValue();
    }

    /** A text. As in the standard, one that follows on a later line continues it. */
    static String string(TokenStream in) {
        if (!in.at(Token.Kind.STRING)) {
            throw in.unexpected("Expected a text in single quotes.");
        }
        StringBuilder text = new StringBuilder(StringLiterals.valueOf(in.take()));
        while (in.at(Token.Kind.STRING)) {
            if (in.position().line() == in.previous().at().line()) {
                throw in.unexpected("Join two texts with ||, and write a quote within a text twice.");
            }
            text.append(StringLiterals.valueOf(in.take()));
        }
        return text.toString();
    }

    static TypeNode type(TokenStream in) {
        Position at = in.position();
        String name = in.name().toUpperCase(Locale.ROOT);
        if (in.at("PRECISION") || in.at("VARYING") || (name.endsWith("SIGNED") && in.at("INTEGER"))) {
            name += " " + in.take().key();
        } else if (name.equals("INTERVAL") && IntervalParser.unit(in.peek().key()) != null) {
            name += " " + in.take().key()
                    + (in.accept("TO") ? " TO " + in.take().key() : "");
        }
        List<Integer> sizes = new ArrayList<>();
        if (in.accept("(")) {
            do {
                sizes.add(in.accept("MAX") ? Integer.MAX_VALUE : size(in));
            } while (in.accept(","));
            in.expect(")");
        }
        if (in.accept("WITH", "TIME", "ZONE") || in.accept("WITH", "LOCAL", "TIME", "ZONE")) {
            name += " WITH TIME ZONE";
        } else if (name.startsWith("TIME")) {
            in.accept("WITHOUT", "TIME", "ZONE");
        }
        return new TypeNode(at, name, sizes);
    }

    /** A length or a precision. */
    static int size(TokenStream in) {
        if (in.at(Token.Kind.NUMBER) && valueOf(in.peek().text(), in.position()) instanceof Integer size) {
            in.take();
            return size;
        }
        throw in.unexpected("Expected a whole number.");
    }
}

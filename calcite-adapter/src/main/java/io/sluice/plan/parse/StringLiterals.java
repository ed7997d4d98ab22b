package io.sluice.plan.parse;

import static java.util.Objects.requireNonNull;

import io.sluice.error.ErrorCode;
import io.sluice.exec.expression.cast.Casts;
import io.sluice.plan.tree.ExpressionNode;
import io.sluice.plan.tree.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the text that a literal in single quotes stands for. */
final class StringLiterals {
    /** After the prefix E. */
    private static final String C_ESCAPE =
            "(?s)''|\\\\(?:x\\p{XDigit}{1,2}|u\\p{XDigit}{4}|U\\p{XDigit}{8}|[0-7]{1,3}|.)";

    /** After the prefix U&amp;. */
    private static final String UNICODE_ESCAPE = "''|\\\\(?:\\+\\p{XDigit}{6}|\\p{XDigit}{4}|\\\\|)";

    /** One element of an array's text, quoted or bare, with the comma or brace before it. */
    private static final String ELEMENT =
            "(?s)\\G(?:^\\{|,)\\s*+(?:\"((?:[^\"\\\\]++|\\\\.)*+)\"\\s*+|([^{},\"\\\\]++))";

    private StringLiterals() {}

    static String valueOf(Token literal) {
        String text = literal.text();
        String body = text.substring(text.indexOf('\'') + 1, text.length() - 1);
        return switch (Character.toUpperCase(text.charAt(0))) {
            case 'X' -> throw literal.at().unsupported("A BINARY value");
            case 'E' -> unescape(body, C_ESCAPE, literal);
            case 'U' -> unescape(body, UNICODE_ESCAPE, literal);
            default -> body.replace("''", "'");
        };
    }

    /** The elements of an array as PostgreSQL writes it, such as <code>{a,"b c",NULL}</code>. Each is a text or NULL. */
    static List<ExpressionNode> elements(String text, Position at) {
        String array = text.strip();
        Matcher element = Pattern.compile(ELEMENT).matcher(array);
        List<ExpressionNode> elements = new ArrayList<>();
        int end = 1;
        for (; element.find(); end = element.end()) {
            String bare = element.group(2);
            String value =
                    bare == null ? requireNonNull(element.group(1)).replaceAll("(?s)\\\\(.)", "$1") : bare.strip();
            elements.add(new ExpressionNode.Literal(at, bare != null && value.equalsIgnoreCase("NULL") ? null : value));
        }
        if (!array.startsWith("{") || !array.substring(end).equals("}")) {
            throw at.error(
                    ErrorCode.INVALID_VALUE,
                    "After ANY or ALL, a text is a list such as '{a,b}', which " + Casts.excerpt(text) + " is not.");
        }
        return elements;
    }

    private static String unescape(String body, String escapes, Token literal) {
        return Pattern.compile(escapes)
                .matcher(body)
                .replaceAll(escape -> Matcher.quoteReplacement(meaning(escape.group(), literal)));
    }

    private static String meaning(String escape, Token literal) {
        if (escape.length() == 2 && !Character.isDigit(escape.charAt(1))) {
            int control = "bfnrt".indexOf(escape.charAt(1));
            return control < 0 ? escape.substring(1) : "\b\f\n\r\t".substring(control, control + 1);
        }
        String digits = escape.replaceFirst("\\\\[xuU+]?", "");
        boolean octal = escape.length() < 5 && !escape.startsWith("\\x");
        try {
            return Character.toString(Integer.parseInt(digits, octal ? 8 : 16));
        } catch (IllegalArgumentException e) {
            throw literal.at().error(ErrorCode.SYNTAX, "The escape " + escape + " stands for no character.");
        }
    }
}

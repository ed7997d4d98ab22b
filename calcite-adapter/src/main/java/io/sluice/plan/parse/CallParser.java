package io.sluice.plan.parse;

import io.sluice.plan.parse.ExpressionParser.Precedence;
import io.sluice.plan.tree.ExpressionNode;
import io.sluice.plan.tree.ExpressionNode.FunctionCall;
import io.sluice.plan.tree.ExpressionNode.Literal;
import io.sluice.plan.tree.Position;
import io.sluice.plan.tree.SortNode;
import io.sluice.plan.tree.TypeNode;
import io.sluice.plan.tree.WindowNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The productions for calls. Where the standard separates a function's arguments with words, commas do as well. */
final class CallParser {
    /** The functions whose first argument is a unit of time, which needs no quotes. */
    private static final Set<String> UNIT_FIRST = Set.of(
            "EXTRACT",
            "TIMESTAMPADD",
            "TIMESTAMPDIFF",
            "DATEADD",
            "DATEDIFF",
            "DATE_DIFF",
            "DATEPART",
            "DATE_PART",
            "DATE_TRUNC",
            "DATETRUNC",
            "DATE_CEIL");

    private final TokenStream in;
    private final Position at;
    private final List<ExpressionNode> arguments = new ArrayList<>();
    private String name;

    private CallParser(TokenStream in) {
        this.in = in;
        at = in.position();
        name = in.name().toUpperCase(Locale.ROOT);
    }

    static ExpressionNode call(TokenStream in) {
        CallParser parser = new CallParser(in);
        in.open();
        return switch (parser.name) {
            case "CAST" -> parser.cast("AS", false);
            case "TRY_CAST", "SAFE_CAST" -> parser.cast("AS", true);
            case "CONVERT" -> parser.cast(",", false);
            default -> parser.function();
        };
    }

    private ExpressionNode cast(String separator, boolean lenient) {
        ExpressionNode value = ExpressionParser.expression(in);
        in.expect(separator);
        TypeNode type = LiteralParser.type(in);
        in.close();
        return new ExpressionNode.Cast(at, value, type, lenient);
    }

    private ExpressionNode function() {
        boolean distinct = in.accept("DISTINCT");
        if (distinct || in.accept("ALL") || !in.at(")")) {
            arguments();
        }
        Boolean ignoreNulls = nullTreatment();
        List<SortNode> order = in.accept("ORDER", "BY") ? QueryParser.sortKeys(in) : List.of();
        if (name.equals("GROUP_CONCAT")) {
            if (arguments.size() > 1 && in.at("SEPARATOR")) {
                throw in.unexpected("GROUP_CONCAT joins one value for each row. Combine several with CONCAT.");
            }
            acceptArgument("SEPARATOR");
        }
        ignoreNulls = ignoreNulls == null ? nullTreatment() : ignoreNulls;
        in.close();
        ignoreNulls = ignoreNulls == null ? nullTreatment() : ignoreNulls;
        if (order.isEmpty() && in.accept("WITHIN", "GROUP")) {
            in.open();
            in.expect("ORDER");
            in.expect("BY");
            order = QueryParser.sortKeys(in);
            in.close();
        }
        ExpressionNode filter = filter();
        WindowNode window = Keywords.endsItem(in.peek(1)) || !in.accept("OVER") ? null : WindowParser.window(in);
        return new FunctionCall(
                at, name, arguments, new ExpressionNode.Clauses(distinct, order, filter, ignoreNulls, window));
    }

    private void arguments() {
        switch (name) {
            case "TRIM" -> trim();
            case "POSITION" -> {
                arguments.add(ExpressionParser.expression(in, Precedence.PREDICATE));
                acceptArgument("IN");
                acceptArgument("FROM");
            }
            case "SUBSTRING" -> {
                arguments.add(ExpressionParser.expression(in));
                if (!acceptArgument("FROM") && in.at("FOR")) {
                    arguments.add(new Literal(at, 1));
                }
                acceptArgument("FOR");
            }
            case "OVERLAY" -> {
                arguments.add(ExpressionParser.expression(in));
                if (acceptArgument("PLACING") && acceptArgument("FROM")) {
                    acceptArgument("FOR");
                }
            }
            case "FLOOR", "CEIL", "CEILING" -> {
                arguments.add(ExpressionParser.expression(in));
                if (in.accept("TO")) {
                    name = name.equals("FLOOR") ? "DATE_TRUNC" : "DATE_CEIL";
                    arguments.addFirst(unit());
                }
            }
            default -> {
                arguments.add(atUnit() ? unit() : ExpressionParser.expression(in));
                if (name.equals("EXTRACT")) {
                    acceptArgument("FROM");
                }
            }
        }
        while (acceptArgument(",")) {}
    }

    private boolean acceptArgument(String separator) {
        return in.accept(separator) && arguments.add(ExpressionParser.expression(in));
    }

    private void trim() {
        boolean sided = (in.at("LEADING") || in.at("TRAILING") || in.at("BOTH"))
                && !in.peek(1).is(")")
                && !in.peek(1).is(",");
        if (sided) {
            Token side = in.take();
            name = side.is("LEADING") ? "LTRIM" : side.is("TRAILING") ? "RTRIM" : name;
        }
        if (!in.at("FROM")) {
            arguments.add(ExpressionParser.expression(in));
        }
        if (in.accept("FROM")) {
            arguments.addFirst(ExpressionParser.expression(in));
        }
    }

    private boolean atUnit() {
        String word = in.peek().key();
        if (!UNIT_FIRST.contains(name) || !in.at(Token.Kind.WORD)) {
            return false;
        }
        return in.peek(1).is("FROM")
                || (in.peek(1).is(",")
                        && (IntervalParser.unit(word) != null
                                || word.startsWith("SQL_TSI_")
                                || word.equals("FRAC_SECOND")));
    }

    private ExpressionNode unit() {
        return new Literal(in.position(), in.anyName().toUpperCase(Locale.ROOT).replace("SQL_TSI_", ""));
    }

    private @Nullable Boolean nullTreatment() {
        if (in.accept("IGNORE", "NULLS")) {
            return true;
        }
        return in.accept("RESPECT", "NULLS") ? false : null;
    }

    private @Nullable ExpressionNode filter() {
        if (!in.peek(1).is("(") || !in.accept("FILTER")) {
            return null;
        }
        in.open();
        in.expect("WHERE");
        ExpressionNode condition = ExpressionParser.expression(in);
        in.close();
        return condition;
    }
}

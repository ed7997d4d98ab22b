package io.sluice.plan.parse;

import io.sluice.exec.expression.core.Comparison;
import io.sluice.plan.parse.ExpressionParser.Precedence;
import io.sluice.plan.tree.ExpressionNode;
import io.sluice.plan.tree.ExpressionNode.Operation;
import io.sluice.plan.tree.Position;
import java.util.List;

/** The productions for comparisons, BETWEEN, IN and patterns. Each is given the value before its operator. */
final class PredicateParser {
    private PredicateParser() {}

    static ExpressionNode comparison(TokenStream in, ExpressionNode left) {
        Comparison comparison = switch (in.take().key()) {
            case "=", "==" -> Comparison.EQUAL;
            case "<>", "!=" -> Comparison.NOT_EQUAL;
            case "<" -> Comparison.LESS;
            case "<=" -> Comparison.LESS_OR_EQUAL;
            case ">" -> Comparison.GREATER;
            case ">=" -> Comparison.GREATER_OR_EQUAL;
            case "<=>" -> Comparison.NOT_DISTINCT;
            default -> distinctFrom(in);
        };
        boolean seesNulls = comparison == Comparison.DISTINCT || comparison == Comparison.NOT_DISTINCT;
        if (seesNulls || !atQuantifier(in)) {
            return new ExpressionNode.Compared(
                    left.at(), comparison, left, ExpressionParser.expression(in, Precedence.COMPARISON));
        }
        Token quantifier = in.take();
        List<ExpressionNode> items = OperandParser.parenthesizedList(in);
        if (items.size() == 1 && items.getFirst() instanceof ExpressionNode.Literal(Position at, String array)) {
            items = StringLiterals.elements(array, at);
        } else if (items.size() == 1 && !(items.getFirst() instanceof ExpressionNode.Subquery)) {
            // Other databases read a single value, such as a parameter, as an array.
            throw quantifier
                    .at()
                    .unsupported(
                            quantifier.key() + " of an array",
                            "Give it a subquery or several values, or write IN (...).");
        }
        return new ExpressionNode.Quantified(left.at(), comparison, quantifier.is("ALL"), left, items);
    }

    private static Comparison distinctFrom(TokenStream in) {
        boolean negated = in.accept("NOT");
        in.expect("DISTINCT");
        in.expect("FROM");
        return negated ? Comparison.NOT_DISTINCT : Comparison.DISTINCT;
    }

    private static boolean atQuantifier(TokenStream in) {
        return in.at("ANY", "(") || in.at("SOME", "(") || in.at("ALL", "(");
    }

    static ExpressionNode predicate(TokenStream in, ExpressionNode value) {
        boolean negated = in.accept("NOT") != in.peek().key().startsWith("!");
        ExpressionNode test = switch (in.peek().key()) {
            case "BETWEEN" -> between(in, value);
            case "IN" -> {
                in.take();
                yield new ExpressionNode.Quantified(
                        value.at(), Comparison.EQUAL, false, value, OperandParser.parenthesizedList(in));
            }
            case "LIKE", "ILIKE", "SIMILAR" -> like(in, value);
            case "~", "~*", "!~", "!~*", "REGEXP", "RLIKE" -> {
                String options = in.take().key().endsWith("*") ? "i" : "c";
                yield ExpressionNode.FunctionCall.of(
                        value.at(), "REGEXP_LIKE", value, pattern(in), new ExpressionNode.Literal(value.at(), options));
            }
            default -> throw in.unexpected("");
        };
        return negated ? Operation.of(Operation.Kind.NOT, test) : test;
    }

    private static ExpressionNode between(TokenStream in, ExpressionNode value) {
        in.take();
        boolean symmetric = !in.peek(1).is("AND") && !in.accept("ASYMMETRIC") && in.accept("SYMMETRIC");
        ExpressionNode low = ExpressionParser.expression(in, Precedence.PREDICATE);
        in.expect("AND");
        ExpressionNode high = ExpressionParser.expression(in, Precedence.PREDICATE);
        return new ExpressionNode.Between(value.at(), value, low, high, symmetric);
    }

    private static ExpressionNode like(TokenStream in, ExpressionNode value) {
        Operation.Kind kind = Operation.Kind.valueOf(in.take().key());
        if (kind == Operation.Kind.SIMILAR) {
            in.expect("TO");
        }
        ExpressionNode pattern = pattern(in);
        boolean braced = in.accept("{", "ESCAPE");
        if (!braced && (Keywords.isAlias(in.peek(), in.peek(1)) || !in.accept("ESCAPE"))) {
            return Operation.of(kind, value, pattern);
        }
        ExpressionNode escape = pattern(in);
        if (braced) {
            in.expect("}");
        }
        return Operation.of(kind, value, pattern, escape);
    }

    private static ExpressionNode pattern(TokenStream in) {
        if (atQuantifier(in)) {
            throw in.position().unsupported(in.peek().key() + " before patterns", "Test each, with OR or AND between.");
        }
        return ExpressionParser.expression(in, Precedence.PREDICATE);
    }
}

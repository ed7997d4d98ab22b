package io.sluice.plan.parse;

import io.sluice.exec.expression.core.Arithmetic;
import io.sluice.exec.expression.core.Comparison;
import io.sluice.plan.tree.ExpressionNode;
import io.sluice.plan.tree.ExpressionNode.Operation;
import io.sluice.plan.tree.Position;
import java.util.ArrayList;
import java.util.List;

/** The productions for operators, which are parsed by precedence climbing. */
final class ExpressionParser {
    /** How tightly operators bind, from the loosest on.  */
    enum Precedence {
        NONE,
        OR,
        AND,
        NOT,
        IS,
        COMPARISON,
        /** BETWEEN, IN, LIKE and their kin. */
        PREDICATE,
        CONCATENATION,
        SUM,
        PRODUCT,
        TIME_ZONE,
        SIGN,
        CAST
    }

    private ExpressionParser() {}

    static ExpressionNode expression(TokenStream in) {
        return expression(in, Precedence.NONE);
    }

    /** Expressions with commas between them. */
    static List<ExpressionNode> list(TokenStream in) {
        List<ExpressionNode> list = new ArrayList<>();
        do {
            list.add(expression(in));
        } while (in.acceptComma());
        return list;
    }

    /** An expression that ends before the first operator that binds no more tightly than {@code floor}. */
    static ExpressionNode expression(TokenStream in, Precedence floor) {
        in.descend();
        ExpressionNode left = prefixed(in);
        Precedence previous = Precedence.NONE;
        for (Precedence next = precedence(in); next.compareTo(floor) > 0; next = precedence(in)) {
            if (previous == Precedence.COMPARISON && next == Precedence.COMPARISON && misleadsAfter(left, in)) {
                throw in.unexpected("Comparisons cannot be chained. Join them with AND, or put one in parentheses.");
            }
            left = infix(in, left, next);
            previous = next;
        }
        in.ascend();
        return left;
    }

    /**
     * Whether the next comparison should not follow another. {@code 1 < x < 5} would compare the truth of {@code 1 < x} with
     * 5, and databases disagree on what {@code a IS DISTINCT FROM b = c} means.
     */
    private static boolean misleadsAfter(ExpressionNode comparison, TokenStream in) {
        return in.at("<")
                || in.at("<=")
                || in.at(">")
                || in.at(">=")
                || (comparison instanceof ExpressionNode.Compared before
                        && (before.comparison() == Comparison.DISTINCT
                                || before.comparison() == Comparison.NOT_DISTINCT));
    }

    private static ExpressionNode prefixed(TokenStream in) {
        Position at = in.position();
        if (in.accept("NOT")) {
            return new Operation(at, Operation.Kind.NOT, List.of(expression(in, Precedence.NOT)));
        } else if (in.at("-")
                && in.peek(1).kind() == Token.Kind.NUMBER
                && !in.peek(2).is("::")) {
            return LiteralParser.number(in);
        } else if (in.at("-") || in.at("+")) {
            Operation.Kind sign = in.take().is("-") ? Operation.Kind.NEGATE : Operation.Kind.PLUS;
            return new Operation(at, sign, List.of(expression(in, Precedence.SIGN)));
        }
        return OperandParser.operand(in);
    }

    /** That of the operator which comes next, or NONE. */
    private static Precedence precedence(TokenStream in) {
        Token token = in.peek();
        Token next = in.peek(1);
        return switch (token.key()) {
            case "OR" -> Precedence.OR;
            case "AND" -> Precedence.AND;
            case "IS" -> next.is("DISTINCT") || in.peek(2).is("DISTINCT") ? Precedence.COMPARISON : Precedence.IS;
            case "ISNULL", "NOTNULL" -> Precedence.IS;
            case "=", "==", "<>", "!=", "<", "<=", ">", ">=", "<=>" -> Precedence.COMPARISON;
            case "NOT", "BETWEEN", "IN", "LIKE", "ILIKE", "~", "~*", "!~", "!~*" -> Precedence.PREDICATE;
            case "SIMILAR", "REGEXP", "RLIKE" -> Keywords.isAlias(token, next) ? Precedence.NONE : Precedence.PREDICATE;
            case "||" -> Precedence.CONCATENATION;
            case "+", "-" -> Precedence.SUM;
            case "*", "/", "%" -> Precedence.PRODUCT;
            case "AT" -> next.is("TIME") ? Precedence.TIME_ZONE : Precedence.NONE;
            case "::" -> Precedence.CAST;
            default -> {
                refuseOtherOperator(token, next);
                yield Precedence.NONE;
            }
        };
    }

    private static void refuseOtherOperator(Token token, Token next) {
        String advice = switch (token.key()) {
            case "//" -> "Write DIV(a, b) to divide, or -- to start a comment.";
            case "DIV" -> "Write DIV(a, b).";
            case "^" -> "Write POWER(a, b).";
            case "<<", ">>", "&", "|", "->", "->>", "COLLATE", "GLOB", "OVERLAPS" -> "";
            case "[" -> throw token.at().unsupported("A subscript");
            default -> null;
        };
        if (advice != null && !Keywords.isAlias(token, next)) {
            throw token.at().unsupported("The operator " + token.key(), advice);
        }
    }

    private static ExpressionNode infix(TokenStream in, ExpressionNode left, Precedence precedence) {
        return switch (precedence) {
            case OR, AND -> junction(in, left, precedence);
            case IS -> is(in, left);
            case COMPARISON -> PredicateParser.comparison(in, left);
            case PREDICATE -> PredicateParser.predicate(in, left);
            case CONCATENATION -> {
                in.take();
                yield Operation.of(Operation.Kind.CONCAT, left, expression(in, precedence));
            }
            case TIME_ZONE -> {
                in.accept("AT", "TIME");
                in.expect("ZONE");
                yield ExpressionNode.FunctionCall.of(left.at(), "TIMEZONE", expression(in, precedence), left);
            }
            case CAST -> {
                in.take();
                yield new ExpressionNode.Cast(left.at(), left, LiteralParser.type(in), false);
            }
            default ->
                new ExpressionNode.Calculation(left.at(), arithmetic(in.take()), left, expression(in, precedence));
        };
    }

    /** Makes one node of a whole chain, however long. */
    private static ExpressionNode junction(TokenStream in, ExpressionNode first, Precedence precedence) {
        Operation.Kind kind = precedence == Precedence.AND ? Operation.Kind.AND : Operation.Kind.OR;
        List<ExpressionNode> operands = new ArrayList<>(List.of(first));
        while (in.accept(kind.name())) {
            operands.add(expression(in, precedence));
        }
        return new Operation(first.at(), kind, operands);
    }

    private static ExpressionNode is(TokenStream in, ExpressionNode value) {
        Token operator = in.take();
        boolean negated = operator.is("IS") ? in.accept("NOT") : operator.is("NOTNULL");
        if (!operator.is("IS") || in.accept("NULL") || in.accept("UNKNOWN")) {
            return Operation.of(negated ? Operation.Kind.IS_NOT_NULL : Operation.Kind.IS_NULL, value);
        } else if (!in.at("TRUE") && !in.at("FALSE")) {
            throw in.unexpected("IS takes NULL, TRUE, FALSE, UNKNOWN or DISTINCT FROM.");
        }
        Operation test = Operation.of(in.take().is("TRUE") ? Operation.Kind.IS_TRUE : Operation.Kind.IS_FALSE, value);
        return negated ? Operation.of(Operation.Kind.NOT, test) : test;
    }

    private static Arithmetic arithmetic(Token operator) {
        return switch (operator.key()) {
            case "+" -> Arithmetic.ADD;
            case "-" -> Arithmetic.SUBTRACT;
            case "*" -> Arithmetic.MULTIPLY;
            case "/" -> Arithmetic.DIVIDE;
            default -> Arithmetic.MODULO;
        };
    }
}

package io.sluice.plan.parse;

import io.sluice.error.ErrorCode;
import io.sluice.plan.tree.ExpressionNode;
import io.sluice.plan.tree.Position;
import io.sluice.plan.tree.QueryNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The productions for what operators work on: names, calls, CASE, and anything in parentheses or braces. */
final class OperandParser {
    private OperandParser() {}

    static ExpressionNode operand(TokenStream in) {
        ExpressionNode literal = LiteralParser.literal(in);
        if (literal != null) {
            return literal;
        }
        Position at = in.position();
        in.refuse("ARRAY", "[");
        if (in.accept("?")) {
            return new ExpressionNode.Parameter(at, in.addParameter());
        } else if (in.at(":")) {
            throw in.unexpected("A parameter is written ?.");
        } else if (in.accept("*")) {
            return new ExpressionNode.Star(at, List.of(), List.of());
        } else if (in.at("{")) {
            return escape(in);
        } else if (in.at("CASE")) {
            return caseWhen(in);
        } else if (in.peek(1).is("(") && in.accept("EXISTS")) {
            Token first = in.peek();
            QueryNode query = QueryParser.parenthesized(in);
            return new ExpressionNode.Exists(at, new ExpressionNode.Subquery(at, query, in.textSince(first)));
        } else if (in.at("(") || (in.peek(1).is("(") && in.accept("ROW"))) {
            List<ExpressionNode> fields = parenthesizedList(in);
            return fields.size() == 1 ? fields.getFirst() : new ExpressionNode.Row(at, fields);
        } else if (in.peek(1).is("(")) {
            return CallParser.call(in);
        } else if (Keywords.NILADIC.contains(in.peek().key())) {
            return ExpressionNode.FunctionCall.of(at, in.take().key());
        }
        ExpressionNode.Name name = name(in);
        if (in.at("(")) {
            throw at.error(
                    ErrorCode.UNKNOWN_FUNCTION, "Functions belong to no schema. Leave out the part before the dot.");
        }
        return in.accept(".", "*") ? new ExpressionNode.Star(at, name.parts(), List.of()) : name;
    }

    static ExpressionNode.Name name(TokenStream in) {
        Position at = in.position();
        List<String> parts = in.qualifiedName();
        return new ExpressionNode.Name(at, parts, in.previous().kind() == Token.Kind.QUOTED_NAME);
    }

    /** What a pair of parentheses holds: one or more expressions, or one subquery. */
    static List<ExpressionNode> parenthesizedList(TokenStream in) {
        Token first = in.peek();
        in.open();
        QueryNode query;
        if (QueryParser.startsQuery(in)) {
            query = QueryParser.query(in);
        } else {
            List<ExpressionNode> list = ExpressionParser.list(in);
            if (list.size() > 1 || !(list.getFirst() instanceof ExpressionNode.Subquery subquery)) {
                in.close();
                return list;
            }
            query = QueryParser.continued(in, subquery.query());
        }
        in.close();
        return List.of(new ExpressionNode.Subquery(first.at(), query, in.textSince(first)));
    }

    private static ExpressionNode caseWhen(TokenStream in) {
        Position at = in.take().at();
        in.enterNesting();
        ExpressionNode subject = in.at("WHEN") ? null : ExpressionParser.expression(in);
        List<ExpressionNode> tests = new ArrayList<>();
        List<ExpressionNode> results = new ArrayList<>();
        do {
            in.expect("WHEN");
            List<ExpressionNode> values =
                    subject == null ? List.of(ExpressionParser.expression(in)) : ExpressionParser.list(in);
            in.expect("THEN");
            tests.addAll(values);
            results.addAll(Collections.nCopies(values.size(), ExpressionParser.expression(in)));
        } while (in.at("WHEN"));
        ExpressionNode otherwise =
                in.accept("ELSE") ? ExpressionParser.expression(in) : new ExpressionNode.Literal(at, null);
        in.expect("END");
        in.leaveNesting();
        return new ExpressionNode.CaseWhen(at, subject, tests, results, otherwise);
    }

    /** JDBC's escapes for dates, times and functions. */
    private static ExpressionNode escape(TokenStream in) {
        Position at = in.take().at();
        Token kind = in.take();
        ExpressionNode value = switch (kind.key()) {
            case "D" -> LiteralParser.typed(in, at, "DATE");
            case "T" -> LiteralParser.typed(in, at, "TIME");
            case "TS" -> LiteralParser.typed(in, at, "TIMESTAMP");
            case "FN" -> asJdbcDefinesIt(ExpressionParser.expression(in));
            default -> throw at.unsupported("The escape {" + kind.text() + " ...}");
        };
        in.expect("}");
        return value;
    }

    /** Two names mean something else in an escape: the logarithm is the natural one, and a length leaves out end spaces. */
    private static ExpressionNode asJdbcDefinesIt(ExpressionNode node) {
        if (!(node instanceof ExpressionNode.FunctionCall call
                && call.arguments().size() == 1)) {
            return node;
        }
        return switch (call.name()) {
            case "LOG" -> new ExpressionNode.FunctionCall(call.at(), "LN", call.arguments(), call.clauses());
            case "LENGTH" ->
                ExpressionNode.FunctionCall.of(
                        call.at(),
                        "LENGTH",
                        new ExpressionNode.FunctionCall(call.at(), "RTRIM", call.arguments(), call.clauses()));
            default -> node;
        };
    }
}

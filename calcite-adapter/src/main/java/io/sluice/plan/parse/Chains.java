package io.sluice.plan.parse;

import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.AND;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.BETWEEN;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.BY;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.CASE;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.COMMA;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.DISTINCT;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.ELSE;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.END;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.FOLLOWING;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.FROM;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.HAVING;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.LPAREN;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.ON;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.OR;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.PRECEDING;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.QUALIFY;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.RANGE;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.ROWS;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.RPAREN;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.SELECT;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.THEN;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.VALUES;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.WHEN;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.WHERE;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import org.apache.calcite.sql.parser.impl.Token;

/**
 * Puts the terms of long chains of AND and OR in nested parentheses, a few to each pair. Calcite's parser searches a
 * whole expression for each operator that it reduces, and copies it for each LIKE or BETWEEN.
 */
final class Chains {
    private static final int TERMS_PER_GROUP = 8;

    /** How many parentheses to close before each token, and to open after it. */
    private final int[] closed;

    private final int[] opened;

    /** The expression that is being read within one pair of parentheses, or one CASE. */
    private final class Level {
        final List<Integer> ands = new ArrayList<>();
        final List<Integer> ors = new ArrayList<>();

        /** How many BETWEEN still lack their AND. */
        int betweens;

        void and(int index) {
            if (betweens > 0) {
                betweens--;
            } else {
                ands.add(index);
            }
        }

        void or(int index) {
            endChain(ands);
            ors.add(index);
        }

        void endExpression() {
            endChain(ands);
            endChain(ors);
            betweens = 0;
        }
    }

    private Chains(int tokens) {
        closed = new int[tokens];
        opened = new int[tokens];
    }

    /** Takes tokens whose kinds are settled. */
    static List<Token> group(List<Token> tokens) {
        Chains chains = new Chains(tokens.size());
        chains.find(tokens);
        List<Token> output = new ArrayList<>();
        for (int i = 0; i < tokens.size(); i++) {
            // A syntax error at an added parenthesis is reported as one at its operator.
            Token token = tokens.get(i);
            output.addAll(Collections.nCopies(chains.closed[i], Tokens.make(RPAREN, token.image, token)));
            output.add(token);
            output.addAll(Collections.nCopies(chains.opened[i], Tokens.make(LPAREN, token.image, token)));
        }
        return output;
    }

    private void find(List<Token> tokens) {
        Deque<Level> outer = new ArrayDeque<>();
        Level level = new Level();
        for (int i = 0; i < tokens.size(); i++) {
            switch (tokens.get(i).kind) {
                case AND -> level.and(i);
                case OR -> level.or(i);
                case BETWEEN -> level.betweens++;
                case LPAREN, CASE -> {
                    outer.push(level);
                    level = new Level();
                }
                case RPAREN, END -> {
                    level.endExpression();
                    level = outer.isEmpty() ? level : outer.pop();
                }
                case FROM -> {
                    if (i == 0 || tokens.get(i - 1).kind != DISTINCT) {
                        level.endExpression();
                    }
                }
                case COMMA, SELECT, VALUES, ON, WHERE, BY, HAVING, QUALIFY, WHEN, THEN, ELSE -> level.endExpression();
                case ROWS, RANGE, PRECEDING, FOLLOWING -> level.endExpression();
                default -> {}
            }
        }
        level.endExpression();
    }

    /** Groups only terms between two of the operators, so where the chain starts and ends need not be known. */
    private void endChain(List<Integer> operators) {
        for (int terms = TERMS_PER_GROUP; terms < operators.size(); terms *= TERMS_PER_GROUP) {
            for (int first = 0; first + terms < operators.size(); first += terms) {
                opened[operators.get(first)]++;
                closed[operators.get(first + terms)]++;
            }
        }
        operators.clear();
    }
}

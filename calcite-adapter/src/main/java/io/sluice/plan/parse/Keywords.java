package io.sluice.plan.parse;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The few words that cannot be names. Every other keyword is one only in the productions that ask for it. */
public final class Keywords {
    /** The functions that are written without parentheses. */
    static final Set<String> NILADIC = words("CURRENT_DATE CURRENT_TIME CURRENT_TIMESTAMP LOCALTIME LOCALTIMESTAMP");

    /** Reserved words that start the next part of a statement, and so end an item of a select list or a table. */
    private static final String CLAUSES = "EXCEPT FROM HAVING INTERSECT INTO ON QUALIFY UNION USING WHERE";

    private static final Set<String> RESERVED =
            words(CLAUSES + " ALL AND AS BETWEEN BY CASE DISTINCT ELSE FALSE ILIKE IN IS JOIN"
                    + " LATERAL LIKE NATURAL NOT NULL OR SELECT THEN TRUE WHEN WITH");

    /** Words that start a join, where a table's alias without AS could also stand. */
    private static final Set<String> JOINS = words("ANTI ASOF CROSS FULL INNER LEFT OUTER POSITIONAL RIGHT SEMI");

    /** Words that start a clause or an operator, where an alias without AS could also stand. */
    private static final Set<String> CONTINUATIONS =
            words("COLLATE DIV ESCAPE FETCH FOR GLOB GROUP LIMIT MATCH_RECOGNIZE MINUS"
                    + " OFFSET ORDER OVERLAPS PIVOT REGEXP RLIKE SIMILAR TABLESAMPLE UNPIVOT WINDOW");

    /** What can follow an alias, and cannot follow any of the words above as a keyword. */
    private static final Set<String> AFTER_ALIAS = words(CLAUSES + " , ) } ;");

    private Keywords() {}

    /** The words that need double quotes to be used as the name of a column, in upper case and in order. */
    public static List<String> reserved() {
        return Stream.concat(RESERVED.stream(), NILADIC.stream()).sorted().toList();
    }

    static boolean isReserved(Token token) {
        return RESERVED.contains(token.key());
    }

    /** Whether a token that follows an item or a table is its alias, given the token after that. */
    static boolean isAlias(Token token, Token next) {
        if (JOINS.contains(token.key()) || CONTINUATIONS.contains(token.key())) {
            boolean beforeJoin = next.is("JOIN") || next.is("NATURAL") || JOINS.contains(next.key());
            return endsItem(next)
                    || next.is("ORDER")
                    || next.is("GROUP")
                    || (beforeJoin && !JOINS.contains(token.key()));
        }
        return token.isName() && !isReserved(token);
    }

    /** Whether a token shows that an item of a select list, or a table in FROM, is over. */
    static boolean endsItem(Token token) {
        return token.kind() == Token.Kind.END || AFTER_ALIAS.contains(token.key());
    }

    private static Set<String> words(String words) {
        return Set.of(words.split(" "));
    }
}

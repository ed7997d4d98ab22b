package io.sluice.plan.tree;

/** The outermost query of a statement, with the text that it was parsed from. */
public final class ParsedQuery {
    private final String sql;
    private final QueryNode tree;
    private final int parameterCount;

    public ParsedQuery(String sql, QueryNode tree, int parameterCount) {
        this.sql = sql;
        this.tree = tree;
        this.parameterCount = parameterCount;
    }

    public String sql() {
        return sql;
    }

    public QueryNode tree() {
        return tree;
    }

    public int parameterCount() {
        return parameterCount;
    }
}

package io.sluice.plan.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a piece of SQL asks for. */
public sealed interface StatementNode {
    /** The rows of a query. */
    record Run(ParsedQuery query) implements StatementNode {}

    /** The plan of a query; with {@code analyze}, also what each step did. */
    record Explain(ParsedQuery query, boolean analyze) implements StatementNode {}

    /** The columns of a table or query. */
    record Describe(ParsedQuery query) implements StatementNode {}

    /** Statistics of each column of a table or query. */
    record Summarize(ParsedQuery query) implements StatementNode {}

    /** The tables of a schema, or of the current one. */
    record ShowTables(@Nullable String schema) implements StatementNode {}

    /** A new view; {@code columns} is empty if they keep the query's labels. */
    record CreateView(String name, List<String> columns, ParsedQuery query, boolean replace, boolean ifAbsent)
            implements StatementNode {}

    record DropView(String name, boolean ifExists) implements StatementNode {}
}

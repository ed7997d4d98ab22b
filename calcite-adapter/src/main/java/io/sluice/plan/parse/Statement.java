package io.sluice.plan.parse;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a piece of SQL asks for. */
public sealed interface Statement {
    /** A query. */
    record Select(ParsedQuery query) implements Statement {}

    /** The plan of a query; with {@code analyze}, also what each step did. */
    record Explain(ParsedQuery query, boolean analyze) implements Statement {}

    /** The columns of a table or query. */
    record Describe(ParsedQuery query) implements Statement {}

    /** Statistics of each column of a table or query. */
    record Summarize(ParsedQuery query) implements Statement {}

    /** The tables of a schema, or of the current one. */
    record ShowTables(@Nullable String schema) implements Statement {}

    /** A new view; {@code columns} is empty if they keep the query's labels. */
    record CreateView(String name, List<String> columns, ParsedQuery query, boolean replace, boolean ifAbsent)
            implements Statement {}

    /** The end of a view. */
    record DropView(String name, boolean ifExists) implements Statement {}
}

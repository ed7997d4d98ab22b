package io.sluice.plan.parse;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.apache.calcite.sql.parser.impl.Token;

/** Tells the kinds of statement apart by their first words, and leaves the queries in them to Calcite's parser. */
public final class StatementParser {
    private static final Set<String> WRITES = Set.of(
            "INSERT",
            "UPDATE",
            "DELETE",
            "MERGE",
            "UPSERT",
            "REPLACE",
            "TRUNCATE",
            "CREATE",
            "DROP",
            "ALTER",
            "GRANT",
            "REVOKE",
            "COPY",
            "COMMENT",
            "RENAME");

    private final SqlText text;
    private final Tokens tokens;

    private StatementParser(String sql) {
        if (sql.length() > Limits.MAX_LENGTH) {
            throw Limits.exceeded("has", Limits.MAX_LENGTH, "characters");
        }
        text = new SqlText(sql);
        tokens = Tokens.of(text);
    }

    public static Statement parse(String sql) {
        return new StatementParser(sql).statement();
    }

    /** The query for all of a table, given the parts of its name. */
    public static ParsedQuery selectAll(List<String> table) {
        StringJoiner sql = new StringJoiner(".", "SELECT * FROM ", "");
        table.forEach(part -> sql.add('"' + part.replace("\"", "\"\"") + '"'));
        return new StatementParser(sql.toString()).query();
    }

    static SluiceException readOnly(String statement) {
        return new SluiceException(
                ErrorCode.READ_ONLY, statement + " is refused: Sluice is read-only, and never changes a file.");
    }

    private Statement statement() {
        if (tokens.skip("EXPLAIN")) {
            boolean analyze = tokens.skip("ANALYZE");
            tokens.skip("PLAN", "FOR");
            return new Statement.Explain(query(), analyze);
        } else if (tokens.skip("DESCRIBE") || tokens.skip("DESC") || tokens.skip("SHOW", "COLUMNS", "FROM")) {
            return new Statement.Describe(tableOrQuery());
        } else if (tokens.skip("SUMMARIZE")) {
            return new Statement.Summarize(tableOrQuery());
        } else if (tokens.skip("SHOW", "TABLES")) {
            String schema = tokens.skip("FROM") || tokens.skip("IN") ? tokens.takeName() : null;
            tokens.expectEnd();
            return new Statement.ShowTables(schema);
        } else if (tokens.skip("SHOW", "SCHEMAS")) {
            tokens.expectEnd();
            return parse("SELECT schema_name FROM information_schema.schemata");
        } else if (tokens.skip("CREATE")) {
            return createView();
        } else if (tokens.skip("DROP", "VIEW")) {
            boolean ifExists = tokens.skip("IF", "EXISTS");
            String name = tokens.takeName();
            tokens.expectEnd();
            return new Statement.DropView(name, ifExists);
        }
        return new Statement.Select(query());
    }

    private Statement createView() {
        boolean replace = tokens.skip("OR", "REPLACE");
        if (!tokens.skip("VIEW") && !tokens.skip("TEMP", "VIEW") && !tokens.skip("TEMPORARY", "VIEW")) {
            throw readOnly("CREATE " + Tokens.upper(tokens.peek(0)));
        }
        boolean ifAbsent = tokens.skip("IF", "NOT", "EXISTS");
        String name = tokens.takeName();
        List<String> columns = new ArrayList<>();
        if (tokens.skip("(")) {
            do {
                columns.add(tokens.takeName());
            } while (tokens.skip(","));
            tokens.expect(")");
        }
        tokens.expect("AS");
        return new Statement.CreateView(name, columns, query(), replace, ifAbsent);
    }

    private ParsedQuery tableOrQuery() {
        if (atQuery()) {
            return query();
        }
        if (tokens.rest().size() > 1) {
            tokens.skip("TABLE");
        }
        List<String> name = new ArrayList<>();
        do {
            name.add(tokens.takeName());
        } while (tokens.skip("."));
        tokens.expectEnd();
        return selectAll(name);
    }

    private boolean atQuery() {
        return tokens.at("SELECT") || tokens.at("WITH") || tokens.at("VALUES") || tokens.at("(");
    }

    private ParsedQuery query() {
        Token first = tokens.peek(0);
        if (atQuery()) {
            return new ParsedQuery(text, tokens.rest());
        } else if (WRITES.contains(Tokens.upper(first))) {
            throw readOnly(Tokens.upper(first));
        }
        throw Tokens.unexpected(
                first,
                "Sluice runs SELECT, WITH, VALUES, EXPLAIN, DESCRIBE, SUMMARIZE, SHOW TABLES, CREATE VIEW and DROP VIEW.");
    }
}

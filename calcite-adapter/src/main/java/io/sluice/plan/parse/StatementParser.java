package io.sluice.plan.parse;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.plan.tree.ParsedQuery;
import io.sluice.plan.tree.Position;
import io.sluice.plan.tree.QueryNode;
import io.sluice.plan.tree.StatementNode;
import io.sluice.plan.tree.TableNode;
import java.util.List;
import java.util.Set;

/** The productions for whole statements. */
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

    private StatementParser() {}

    public static StatementNode parse(String sql) {
        TokenStream in = new TokenStream(sql);
        StatementNode statement = statement(in);
        boolean closed = false;
        while (in.accept(";")) {
            closed = true;
        }
        if (!in.at(Token.Kind.END)) {
            throw closed
                    ? in.position().error(ErrorCode.SYNTAX, "Only one statement can be run at a time.")
                    : in.unexpected("");
        }
        return statement;
    }

    /** The query for all of a table, given the parts of its name. */
    public static ParsedQuery selectAll(List<String> table) {
        return selectAll(new TableNode.Named(new Position(1, 1), table, false));
    }

    private static ParsedQuery selectAll(TableNode table) {
        return new ParsedQuery("", QueryNode.Select.allOf(table), 0);
    }

    /** Fails if a statement that writes starts here. */
    static void refuseWrite(TokenStream in) {
        if (WRITES.contains(in.peek().key())) {
            throw readOnly(in.peek().key());
        }
    }

    static SluiceException readOnly(String statement) {
        return new SluiceException(
                ErrorCode.READ_ONLY, statement + " is refused: Sluice is read-only, and never changes a file.");
    }

    private static StatementNode statement(TokenStream in) {
        if (in.accept("EXPLAIN")) {
            boolean analyze = in.accept("ANALYZE");
            in.accept("PLAN", "FOR");
            return new StatementNode.Explain(query(in), analyze);
        } else if (in.accept("DESCRIBE") || in.accept("DESC") || in.accept("SHOW", "COLUMNS", "FROM")) {
            return new StatementNode.Describe(tableOrQuery(in));
        } else if (in.accept("SUMMARIZE")) {
            return new StatementNode.Summarize(tableOrQuery(in));
        } else if (in.accept("SHOW", "TABLES")) {
            return new StatementNode.ShowTables(in.accept("FROM") || in.accept("IN") ? in.anyName() : null);
        } else if (in.accept("SHOW", "SCHEMAS")) {
            return parse("SELECT schema_name FROM information_schema.schemata");
        } else if (in.accept("CREATE")) {
            return createView(in);
        } else if (in.accept("DROP", "VIEW")) {
            boolean ifExists = in.accept("IF", "EXISTS");
            return new StatementNode.DropView(in.anyName(), ifExists);
        }
        return new StatementNode.Run(query(in));
    }

    private static StatementNode createView(TokenStream in) {
        boolean replace = in.accept("OR", "REPLACE");
        if (!in.accept("VIEW") && !in.accept("TEMP", "VIEW") && !in.accept("TEMPORARY", "VIEW")) {
            throw readOnly("CREATE " + in.peek().key());
        }
        boolean ifAbsent = in.accept("IF", "NOT", "EXISTS");
        String name = in.anyName();
        List<String> columns = in.names();
        in.expect("AS");
        return new StatementNode.CreateView(name, columns, query(in), replace, ifAbsent);
    }

    private static ParsedQuery tableOrQuery(TokenStream in) {
        if (QueryParser.startsQuery(in) || in.at("(")) {
            return query(in);
        } else if (!Keywords.endsItem(in.peek(1))) {
            in.accept("TABLE");
        }
        return selectAll(FromParser.named(in));
    }

    private static ParsedQuery query(TokenStream in) {
        refuseWrite(in);
        if (!QueryParser.startsQuery(in) && !in.at("(")) {
            throw in.unexpected(
                    "Sluice runs SELECT, WITH, VALUES, EXPLAIN, DESCRIBE, SUMMARIZE, SHOW TABLES, CREATE VIEW and DROP VIEW.");
        }
        Token first = in.peek();
        QueryNode tree = QueryParser.query(in);
        return new ParsedQuery(in.textSince(first), tree, in.parameterCount());
    }
}

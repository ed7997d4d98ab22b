package io.sluice.cli;

import io.sluice.engine.Session;
import io.sluice.plan.parse.Lexer;
import io.sluice.plan.parse.Token;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;

/** Offers the names of schemas, tables and columns, as they are when Tab is pressed. */
final class NameCompleter implements Completer {
    /** Columns take opening files, so those of tables that the statement does not name are offered only up to here. */
    private static final int FEW_TABLES = 20;

    private static final Set<String> BEFORE_TABLE = Set.of("FROM", "JOIN", "DESCRIBE", "SUMMARIZE");

    private final Connection connection;

    private record Table(String schema, String name) {}

    NameCompleter(Connection connection) {
        this.connection = connection;
    }

    /** Whether a name, or the start of one, must be in double quotes. */
    static boolean needsQuotes(String name, boolean whole) {
        Token first = new Lexer(name).next();
        return first.kind() != Token.Kind.WORD
                || !first.text().equals(name)
                || (whole && Session.reservedWords().contains(first.key()));
    }

    @Override
    public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
        List<Token> before = new ArrayList<>(Lexer.tokens(line.line().substring(0, line.cursor() - line.wordCursor())));
        before.removeIf(token -> token.kind() == Token.Kind.UNCLOSED);
        boolean tableComes =
                !before.isEmpty() && BEFORE_TABLE.contains(before.getLast().key());
        try {
            for (String name : names(line.line(), tableComes)) {
                // A name with control characters cannot be shown, or put on the line, as it is.
                if (Text.visible(name).equals(name)) {
                    candidates.add(new Candidate(name));
                }
            }
        } catch (SQLException e) {
            // Completion is a courtesy. The statement will meet the same fault, and report it.
        }
    }

    private Set<String> names(String statement, boolean tablesOnly) throws SQLException {
        DatabaseMetaData metadata = connection.getMetaData();
        Set<String> names = new TreeSet<>();
        List<Table> tables = new ArrayList<>();
        try (ResultSet rows = metadata.getTables(null, null, null, new String[] {"TABLE", "VIEW"})) {
            while (rows.next()) {
                Table table = new Table(rows.getString("TABLE_SCHEM"), rows.getString("TABLE_NAME"));
                tables.add(table);
                names.add(table.name());
                if (!table.schema().equals(connection.getSchema())) {
                    names.add(table.schema());
                }
            }
        }
        for (Table table : tablesOnly ? List.<Table>of() : likelyTables(tables, statement)) {
            try (ResultSet rows = metadata.getColumns(null, literal(table.schema()), literal(table.name()), null)) {
                while (rows.next()) {
                    names.add(rows.getString("COLUMN_NAME"));
                }
            }
        }
        return names;
    }

    private static List<Table> likelyTables(List<Table> tables, String statement) {
        Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        Lexer.tokens(statement).stream().filter(Token::isName).map(Token::name).forEach(names::add);
        List<Table> named =
                tables.stream().filter(table -> names.contains(table.name())).toList();
        return named.isEmpty() && tables.size() <= FEW_TABLES ? tables : named;
    }

    private static String literal(String name) {
        return name.replaceAll("[\\\\%_]", "\\\\$0");
    }
}

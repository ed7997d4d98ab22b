package io.sluice.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** Whatever a statement quotes comes back from a query as the same name or text. */
class QuotingTest extends Folder {
    private static final List<String> AWKWARD = List.of(
            "5\" disk",
            "\"a\" OR \"b\"",
            "\"",
            "it's",
            "x' OR 'a' = 'a",
            "back\\slash\\",
            "{d '2024-01-01'} {fn x} ? -- /* ;",
            "東京😀",
            "long".repeat(50));

    @Test
    void aQuotedNameFindsItsColumn() throws Exception {
        List<String> names = new ArrayList<>(AWKWARD);
        names.addAll(List.of(connection
                .getMetaData()
                .getSQLKeywords()
                .toLowerCase(Locale.ROOT)
                .split(",")));
        names.addAll(List.of(("null true current_date localtime current_user user pi date interval order group limit"
                        + " offset values exists any cast table top end left row rows over window unknown desc default")
                .split(" ")));
        Statement statement = connection.createStatement();
        for (String name : names) {
            write("t.csv", "id,\"" + name.replace("\"", "\"\"") + "\"\n1,7\n2,8\n");
            String sql = "SELECT @, id FROM t WHERE @ = 7 GROUP BY id, @ ORDER BY @ DESC";
            assertThat(read(query(sql.replace("@", statement.enquoteIdentifier(name, false)))))
                    .as(name)
                    .containsExactly("7");
        }
    }

    @Test
    void aNameIsQuotedOnlyOnceAndOnlyIfNeededOrAskedFor() throws SQLException {
        Statement statement = connection.createStatement();
        assertThat(statement.isSimpleIdentifier("Unit_price2")).isTrue();
        assertThat(statement.isSimpleIdentifier("From")).isFalse();
        assertThat(statement.enquoteIdentifier("Hello", false)).isEqualTo("Hello");
        assertThat(statement.enquoteIdentifier("Hello", true)).isEqualTo("\"Hello\"");
        assertThat(statement.enquoteIdentifier("\"5\"\" disk\"", true)).isEqualTo("\"5\"\" disk\"");
        assertThat(state(() -> statement.enquoteIdentifier("", true))).isEqualTo("22023");
    }

    @Test
    void aQuotedLiteralStaysText() throws SQLException {
        Statement statement = connection.createStatement();
        for (String text : AWKWARD) {
            ResultSet row =
                    firstRow("SELECT " + statement.enquoteLiteral(text) + ", " + statement.enquoteNCharLiteral(text));
            assertThat(List.of(row.getString(1), row.getString(2))).containsOnly(text);
        }
    }
}

package io.sluice.it.generator;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** SQL in which {@linkplain #marker markers} stand for values, to be written in as literals or bound as parameters. */
public record GeneratedQuery(String text, List<Object> values) {
    private static final Pattern MARKER = Pattern.compile("\\{(\\d+)}");

    static String marker(int value) {
        return "{" + value + "}";
    }

    public String withLiterals() {
        return MARKER.matcher(text).replaceAll(marker -> Matcher.quoteReplacement(Kind.literal(value(marker))));
    }

    public PreparedStatement prepare(Connection connection) throws SQLException {
        PreparedStatement statement = connection.prepareStatement(withParameters());
        List<Object> parameters = parameters();
        for (int index = 0; index < parameters.size(); index++) {
            statement.setObject(index + 1, parameters.get(index));
        }
        return statement;
    }

    @Override
    public String toString() {
        return withParameters() + (parameters().isEmpty() ? "" : " with " + parameters());
    }

    private String withParameters() {
        return MARKER.matcher(text).replaceAll("?");
    }

    private List<Object> parameters() {
        return MARKER.matcher(text).results().map(this::value).toList();
    }

    private Object value(MatchResult marker) {
        return values.get(Integer.parseInt(marker.group(1)));
    }
}

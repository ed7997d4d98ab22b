package io.sluice.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.CharBuffer;
import java.sql.Date;
import java.sql.JDBCType;
import java.sql.ParameterMetaData;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Time;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.TimeZone;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParametersTest extends Folder {
    @BeforeEach
    void writeTable() throws IOException {
        write("t.csv", """
                id,price,ratio,name,day,clock,moment,instant,flag
                1,0.10,1e-1,O'Neill,2024-02-29,10:20:30,2024-02-29 10:20:30.5,2024-02-29T10:20:30+02:00,true
                2,7.00,2e0,7,2024-03-01,11:00:00,2024-03-01 00:00:00,2024-03-01T00:00:00Z,false
                """);
    }

    @Test
    void takeEveryClassThatSpellsTheValue() throws SQLException {
        Instant instant = Instant.parse("2024-02-29T08:20:30Z");
        Map<String, List<Object>> spellings = Map.of(
                "id", List.of((byte) 1, (short) 1, 1, 1L, 1f, 1d, new BigDecimal("1.0"), BigInteger.ONE, "1"),
                "price", List.of(new BigDecimal("0.1"), 0.1, 0.1f, "0.1"),
                "ratio", List.of(new BigDecimal("0.1"), 0.1, 0.1f, "0.1"),
                "name", List.of("O'Neill", CharBuffer.wrap("O'Neill"), new StringReader("O'Neill")),
                "day",
                        List.of(
                                LocalDate.of(2024, 2, 29),
                                Date.valueOf("2024-02-29"),
                                Timestamp.valueOf("2024-02-29 00:00:00"),
                                "2024-02-29"),
                "clock",
                        List.of(
                                LocalTime.of(10, 20, 30),
                                Time.valueOf("10:20:30"),
                                OffsetTime.parse("12:20:30+02:00"),
                                "10:20:30"),
                "moment",
                        List.of(
                                LocalDateTime.parse("2024-02-29T10:20:30.5"),
                                Timestamp.valueOf("2024-02-29 10:20:30.5"),
                                "2024-02-29 10:20:30.500"),
                "instant",
                        List.of(
                                instant,
                                instant.atOffset(ZoneOffset.ofHours(9)),
                                instant.atZone(ZoneId.of("Asia/Tokyo")),
                                Timestamp.from(instant)),
                "flag", List.of(true, "true", 1));
        for (Map.Entry<String, List<Object>> column : spellings.entrySet()) {
            for (Object value : column.getValue()) {
                assertThat(ids(column.getKey() + " = ?", value))
                        .as("%s = %s", column.getKey(), value.getClass())
                        .containsExactly("1");
            }
        }
    }

    @Test
    void areNotRoundedToTheirColumns() throws SQLException {
        assertThat(ids("id = ?", 1.5)).isEmpty();
        assertThat(ids("id < ?", new BigDecimal("1.5"))).containsExactly("1");
        assertThat(ids("price >= ?", new BigDecimal("0.101"))).containsExactly("2");
        assertThat(ids("day < ?", LocalDateTime.parse("2024-02-29T00:00:01"))).containsExactly("1");
        assertThat(ids("moment <= ?", LocalDateTime.parse("2024-02-29T23:59:59.999999999")))
                .containsExactly("1");
    }

    @Test
    void aPeriodKeepsItsDays() throws SQLException {
        assertThat(ids("day + ? = DATE '2024-03-14'", Period.ofWeeks(2))).containsExactly("1");
        assertThat(ids("day + ? = DATE '2024-04-01'", Period.ofMonths(1))).containsExactly("2");
        assertThat(state(() -> ids("day + ? > day", Period.of(0, 1, 3)))).isEqualTo("22023");
    }

    @Test
    void thoseOutOfRangeAreRefused() {
        for (Object value : List.of(
                LocalDateTime.MIN,
                OffsetDateTime.MAX,
                Instant.MAX,
                new Timestamp(Long.MAX_VALUE),
                Duration.ofDays(400_000_000),
                Period.ofYears(Integer.MAX_VALUE))) {
            assertThat(state(() -> ids("moment < ?", value))).as("%s", value).isEqualTo("22003");
        }
    }

    @Test
    void aTimestampAskedForWithATimeZoneIsItsInstant() throws SQLException {
        TimeZone original = TimeZone.getDefault();
        TimeZone.setDefault(TimeZone.getTimeZone("Asia/Tokyo"));
        try {
            PreparedStatement statement = connection.prepareStatement("SELECT ?");
            statement.setObject(1, Timestamp.valueOf("2024-01-01 12:00:00"), Types.TIMESTAMP_WITH_TIMEZONE);
            assertThat(read(statement.executeQuery())).containsExactly("2024-01-01 03:00:00+00:00");
        } finally {
            TimeZone.setDefault(original);
        }
    }

    @Test
    void onlyDecimalsTakeAScaleAndReadersALength() throws SQLException {
        PreparedStatement statement = connection.prepareStatement("SELECT ? AS a, ? AS b, ? AS c");
        statement.setObject(1, new BigDecimal("1.555"), Types.DECIMAL, 2);
        statement.setObject(2, new BigDecimal("1.555"), Types.OTHER, 0);
        statement.setObject(3, new StringReader("abc"), Types.LONGVARCHAR, 2);
        assertThat(read(statement.executeQuery(), "a", "b", "c")).containsExactly("1.56 1.555 ab");
    }

    @Test
    void stayText() throws SQLException {
        assertThat(ids("name = ?", "x' OR 'a' = 'a")).isEmpty();
        assertThat(state(() -> ids("id = ?", "1 OR 1 = 1"))).startsWith("22");
    }

    @Test
    void convertToTheTypeAskedFor() throws SQLException {
        PreparedStatement statement = connection.prepareStatement("SELECT id FROM t WHERE name = ? AND day = ?");
        statement.setObject(1, 7, Types.VARCHAR);
        statement.setObject(2, "2024-03-01", JDBCType.DATE);
        assertThat(read(statement.executeQuery())).containsExactly("2");
        statement.setCharacterStream(1, new StringReader("78"), 1);
        assertThat(read(statement.executeQuery())).containsExactly("2");
        statement.setNull(2, Types.DATE);
        assertThat(read(statement.executeQuery())).isEmpty();
        assertThat(state(() -> statement.setObject(2, "soon", Types.DATE))).isEqualTo("22018");
        assertThat(state(() -> statement.setObject(1, 1.5, Types.INTEGER))).isEqualTo("22003");
        assertThat(state(() -> statement.setInt(3, 1))).isEqualTo("07009");
        statement.clearParameters();
        assertThat(state(statement::executeQuery)).isEqualTo("07001");
    }

    @Test
    void areDescribedBeforeTheyAreSet() throws SQLException {
        PreparedStatement statement =
                connection.prepareStatement("SELECT price FROM t WHERE day > ? AND name LIKE ? LIMIT ?");
        ParameterMetaData parameters = statement.getParameterMetaData();
        assertThat(parameters.getParameterCount()).isEqualTo(3);
        assertThat(parameters.getParameterType(1)).isEqualTo(Types.DATE);
        assertThat(parameters.getParameterTypeName(2)).isEqualTo("VARCHAR");
        assertThat(statement.getMetaData().getScale(1)).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT id FROM t WHERE day = {d '2024-02-29'} AND clock = {t '10:20:30'} AND moment = {ts '2024-02-29 10:20:30.5'}",
                "SELECT id FROM t WHERE {fn UCASE(name)} = 'O''NEILL' AND {fn CURRENT_TIMESTAMP(0)} > moment",
                "SELECT id FROM t WHERE {fn TIMESTAMPADD(SQL_TSI_DAY, 1, day)} = {d '2024-03-01'}",
                "SELECT id FROM t WHERE name LIKE 'O%' {escape '!'};",
                "SELECT id FROM t {limit 1}",
                "SELECT a.id FROM {oj t a LEFT OUTER JOIN t b ON a.id = b.id + 1} WHERE b.id IS NULL",
                "SELECT id FROM t WHERE flag = 1"
            })
    void escapesAreUnderstood(String sql) throws SQLException {
        assertThat(read(query(sql))).containsExactly("1");
    }

    private List<String> ids(String condition, Object value) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement("SELECT id FROM t WHERE " + condition)) {
            statement.setObject(1, value);
            return read(statement.executeQuery());
        }
    }
}

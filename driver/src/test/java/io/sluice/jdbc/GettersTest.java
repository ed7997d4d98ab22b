package io.sluice.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Date;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.Random;
import java.util.TimeZone;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GettersTest extends Folder {
    private static final String NUMBERS = "Byte Short Int Long Float Double BigDecimal Boolean";
    private static final List<String> GETTERS = List.of((NUMBERS + " Date Time Timestamp").split(" "));

    /** Table B-6 of JDBC 4.3. What it does not allow fails, rather than giving a made-up value. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "true | true | " + NUMBERS,
                "CAST(1 AS INTEGER) | 1 | " + NUMBERS,
                "CAST(1 AS BIGINT) | 1 | " + NUMBERS,
                "CAST(1 AS DECIMAL(30, 2)) | 1.00 | " + NUMBERS,
                "CAST(1 AS DOUBLE) | 1.0 | " + NUMBERS,
                "'1' | 1 | " + NUMBERS,
                "DATE '2024-02-29' | 2024-02-29 | Date Timestamp",
                "'2024-02-29' | 2024-02-29 | Date Timestamp",
                "TIME '10:20:30' | 10:20:30 | Time Timestamp",
                "TIMESTAMP '2024-02-29 10:20:30.1234' | 2024-02-29 10:20:30.1234 | Date Time Timestamp",
                "'2024-02-29 10:20:30' | 2024-02-29 10:20:30 | Date Time Timestamp"
            })
    void followTheConversionTable(String literal, String text, String allowed) throws Exception {
        ResultSet row = firstRow("SELECT " + literal + " AS v, NULLIF(" + literal + ", " + literal + ") AS nothing");
        assertThat(row.getString("V")).isEqualTo(text);
        assertThat(row.getObject(1).getClass().getName())
                .isEqualTo(row.getMetaData().getColumnClassName(1));
        for (String name : GETTERS) {
            Method getter = ResultSet.class.getMethod("get" + name, String.class);
            if (List.of(allowed.split(" ")).contains(name)) {
                String value = getter.invoke(row, "v").toString();
                assertThat(value).as(name).matches("true|1(\\.0+)?|2024-02-29.*|(1970-01-01 )?10:20:30.*");
                assertThat(row.wasNull()).isFalse();
            } else {
                assertThatThrownBy(() -> getter.invoke(row, "v")).as(name).hasCauseInstanceOf(SQLDataException.class);
            }
            assertThat(String.valueOf(getter.invoke(row, "nothing"))).matches("null|false|0(\\.0)?");
            assertThat(row.wasNull()).isTrue();
        }
    }

    @Test
    void neverWrapANumber() throws SQLException {
        ResultSet row =
                firstRow("SELECT 3000000000 AS big, 9223372036854775808.5, 300, 1e300, 12345678901234567890123.5");
        assertThatThrownBy(() -> row.getInt(1)).hasMessageContainingAll("3000000000", "column big");
        assertThat(List.of(
                        state(() -> row.getLong(2)),
                        state(() -> row.getByte(3)),
                        state(() -> row.getFloat(4)),
                        state(() -> row.getLong(5))))
                .containsOnly("22003");
        assertThat(row.getBigDecimal(5)).isEqualTo("12345678901234567890123.5");
        assertThat(row.getDouble(5)).isEqualTo(1.2345678901234568E22);
    }

    /** The values are those of PgResultSet.toInt, which cuts toward zero before it checks the range. */
    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {"7 / 2, 3", "-7 / 2, -3", "1.99, 1", "-0.5e0, 0", "' 12.7 ', 12", "127.9, 127", "-128.9, -128"})
    void dropAFractionForAnInteger(String expression, int whole) throws SQLException {
        ResultSet row = firstRow("SELECT " + expression);
        assertThat(List.<Number>of(
                        row.getByte(1),
                        row.getShort(1),
                        row.getInt(1),
                        row.getLong(1),
                        row.getObject(1, Long.class),
                        row.getObject(1, BigInteger.class)))
                .extracting(Number::intValue)
                .containsOnly(whole);
    }

    @Test
    void spellValuesAsJavaDoes() throws Exception {
        Random random = new Random(1);
        List<String> lines = new ArrayList<>(
                List.of(Long.MIN_VALUE + ",-0.001,0001-01-01 00:00:00", "0,0.000,9999-12-31 23:59:59.999999"));
        for (int row = 0; row < 500; row++) {
            LocalDateTime moment =
                    LocalDateTime.ofEpochSecond(random.nextInt(), random.nextInt(1000) * 1_000_000, ZoneOffset.UTC);
            lines.add((random.nextLong() >> random.nextInt(64)) + ","
                    + BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), 3) + ","
                    + DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(moment).replace('T', ' '));
        }
        write("t.csv", "a,b,c\n" + String.join("\n", lines));
        ResultSet rows = query("SELECT * FROM t");
        assertThat(rows.getMetaData().getColumnTypeName(3)).isEqualTo("TIMESTAMP");
        for (String line : lines) {
            rows.next();
            assertThat(rows.getString(1) + "," + rows.getString(2) + "," + rows.getString(3))
                    .isEqualTo(line);
            assertThat(rows.getDouble(2)).isEqualTo(Double.parseDouble(line.split(",", -1)[1]));
        }
    }

    @Test
    void giveTheClassesOfJavaTime() throws Exception {
        write("t.csv", "d,t,ts,tz\n2024-02-29,10:20:30.123456,2024-02-29 10:20:30.123456,2024-02-29T10:20:30+02:00\n");
        ResultSet row = firstRow("SELECT * FROM t");
        assertThat(row.getObject("d", LocalDate.class)).isEqualTo("2024-02-29");
        assertThat(row.getObject("t", LocalTime.class)).isEqualTo("10:20:30.123456");
        assertThat(row.getObject("ts", LocalDateTime.class)).isEqualTo("2024-02-29T10:20:30.123456");
        assertThat(row.getObject("tz")).isEqualTo(OffsetDateTime.parse("2024-02-29T08:20:30Z"));
        assertThat(row.getObject("tz", Instant.class)).isEqualTo("2024-02-29T08:20:30Z");
        assertThat(row.getTimestamp("tz").toInstant()).isEqualTo("2024-02-29T08:20:30Z");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"UTC", "America/Sao_Paulo", "Europe/Amsterdam", "Pacific/Kiritimati", "Australia/Lord_Howe"})
    void shiftNothingInAnyTimeZone(String zone) throws Exception {
        List<String> moments = List.of(
                "0001-01-01 00:00:00",
                "1500-03-01 12:00:00",
                "1890-06-15 01:02:03",
                "1969-12-31 23:59:59.5",
                "2017-10-15 12:00:00",
                "2024-03-31 01:59:59",
                "2024-03-31 03:00:00",
                "2024-10-27 02:30:00",
                "9999-12-31 23:59:59");
        write("t.csv", "ts\n" + String.join("\n", moments));
        TimeZone original = TimeZone.getDefault();
        TimeZone.setDefault(TimeZone.getTimeZone(zone));
        try {
            ResultSet rows = query("SELECT ts, CAST(ts AS DATE), CAST(ts AS TIME) FROM t");
            PreparedStatement lookup =
                    connection.prepareStatement("SELECT ts FROM t WHERE ts = ? AND CAST(ts AS DATE) = ?");
            for (String moment : moments) {
                rows.next();
                assertThat(rows.getTimestamp(1)).isEqualTo(Timestamp.valueOf(moment));
                assertThat(rows.getDate(2)).isEqualTo(Date.valueOf(moment.substring(0, 10)));
                assertThat(rows.getTime(3)).hasToString(moment.substring(11, 19));
                lookup.setTimestamp(1, rows.getTimestamp(1));
                lookup.setDate(2, rows.getDate(2));
                assertThat(read(lookup.executeQuery())).containsExactly(moment);
            }
        } finally {
            TimeZone.setDefault(original);
        }
    }

    @Test
    void readAndWriteInTheZoneOfACalendar() throws SQLException {
        Calendar tokyo = new GregorianCalendar(TimeZone.getTimeZone("Asia/Tokyo"));
        Timestamp instant = firstRow("SELECT TIMESTAMP '2024-01-01 09:00:00'").getTimestamp(1, tokyo);
        assertThat(instant.toInstant()).isEqualTo("2024-01-01T00:00:00Z");
        PreparedStatement statement = connection.prepareStatement("SELECT CAST(? AS TIMESTAMP)");
        statement.setTimestamp(1, instant, tokyo);
        assertThat(read(statement.executeQuery())).containsExactly("2024-01-01 09:00:00");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTC", "Asia/Tokyo", "America/Los_Angeles", "Pacific/Kiritimati", "Asia/Kathmandu"})
    void seeAnInstantInTheZoneOfACalendarOrElseOfTheJvm(String name) throws Exception {
        ZoneId zone = ZoneId.of(name);
        ZonedDateTime local = Instant.parse("2024-02-29T20:30:00Z").atZone(zone);
        Instant midnight = local.toLocalDate().atStartOfDay(zone).toInstant();
        Instant time = local.toLocalTime().atDate(LocalDate.EPOCH).atZone(zone).toInstant();
        write("t.csv", "id,tz\n1," + midnight.minusSeconds(1) + "\n2," + midnight + "\n3," + local.toInstant());
        Calendar calendar = new GregorianCalendar(TimeZone.getTimeZone(zone));
        PreparedStatement since = connection.prepareStatement("SELECT id FROM t WHERE tz >= ?");

        ResultSet row = firstRow("SELECT tz FROM t WHERE id = 3");
        assertThat(row.getDate(1, calendar)).hasTime(midnight.toEpochMilli());
        assertThat(row.getTime(1, calendar)).hasTime(time.toEpochMilli());
        since.setDate(1, row.getDate(1, calendar), calendar);
        assertThat(read(since.executeQuery())).containsExactly("2", "3");

        TimeZone original = TimeZone.getDefault();
        TimeZone.setDefault(TimeZone.getTimeZone(zone));
        try {
            row = firstRow("SELECT tz FROM t WHERE id = 3");
            assertThat(row.getDate(1) + " " + row.getTime(1) + ".0")
                    .isEqualTo(row.getTimestamp(1).toString());
            assertThat(row.getObject(1, LocalDateTime.class)).isEqualTo("2024-02-29T20:30:00");
            for (Object day : List.of(row.getDate(1), row.getTimestamp(1), row.getObject(1, Calendar.class))) {
                since.setObject(1, day, Types.DATE);
                assertThat(read(since.executeQuery())).containsExactly("2", "3");
            }
        } finally {
            TimeZone.setDefault(original);
        }
    }

    @Test
    void cutTextBetweenCharactersAtTheMaxFieldSize() throws SQLException {
        Statement statement = connection.createStatement();
        statement.setMaxFieldSize(4);
        assertThat(read(statement.executeQuery("VALUES ('東京'), ('abcdef'), ('ab')")))
                .containsExactly("東", "abcd", "ab");
    }

    @Test
    void refuseWrongPlaces() throws SQLException {
        ResultSet rows = query("SELECT 1 AS one");
        assertThat(state(() -> rows.getInt(1))).isEqualTo("24000");
        rows.next();
        assertThat(state(() -> rows.getInt(2))).isEqualTo("07009");
        assertThat(state(() -> rows.getInt("two"))).isEqualTo("42S22");
        assertThat(state(() -> rows.updateInt(1, 2))).isEqualTo("25006");
        rows.close();
        assertThat(state(() -> rows.getInt(1))).isEqualTo("24000");
    }
}

package io.sluice.error;

/** Why a statement failed. The driver reports the state as the {@code SQLState}. */
public enum ErrorCode {
    /**
     * The URL's path does not exist. Only this state starts with 08, which makes connection pools drop a connection.
     */
    CANNOT_CONNECT("08001"),
    INVALID_SETTING("22023"),
    SYNTAX("42601"),
    UNKNOWN_TABLE("42S02"),
    UNKNOWN_COLUMN("42S22"),
    UNKNOWN_FUNCTION("42883"),
    /** A statement that parses but is invalid for any other reason. */
    INVALID_QUERY("42000"),
    /**
     * SQL that Sluice cannot run. The standard state 0A000 is avoided, because it makes HikariCP drop the connection.
     */
    UNSUPPORTED("42000"),
    READ_ONLY("25006"),
    MISSING_PARAMETER("07001"),
    /** A scalar subquery gave more than one row. */
    CARDINALITY("21000"),
    MALFORMED_FILE("22000"),
    INVALID_ENCODING("22021"),
    INVALID_VALUE("22018"),
    INVALID_ARGUMENT("22023"),
    OVERFLOW("22003"),
    DIVISION_BY_ZERO("22012"),
    FILE_CHANGED("40001"),
    IO("58030"),
    DISK_FULL("53100"),
    OUT_OF_MEMORY("53200"),
    LIMIT_EXCEEDED("54000"),
    CANCELLED("57014"),
    TIMED_OUT("HYT00"),
    INTERNAL("XX000");

    private final String state;

    ErrorCode(String state) {
        this.state = state;
    }

    public String state() {
        return state;
    }
}

package io.sluice.settings;

import java.util.List;

/**
 * The syntax of a setting's value. It is an enum because a new JVM would have to link each method reference at
 * start-up.
 */
enum Form {
    TEXT,
    CHOICE,
    SEPARATOR,
    MARK,
    COUNT,
    CHARSET,
    LIST,
    PATTERN,
    LOCALE,
    TYPES_BY_COLUMN,
    SIZE,
    SIZE_OR_OFF,
    CHUNK_SIZE,
    TYPES_BY_POSITION,
    ZONE,
    REGULAR_EXPRESSION;

    /** Throws an {@link IllegalArgumentException} that says what was expected, unless the value is well formed. */
    Object parse(String value, List<String> choices) {
        return switch (this) {
            case TEXT -> value;
            case CHOICE -> Forms.choice(value, choices);
            case SEPARATOR -> Forms.separator(value);
            case MARK -> Forms.mark(value);
            case COUNT -> Forms.count(value);
            case CHARSET -> Forms.charset(value);
            case LIST -> Forms.list(value);
            case PATTERN -> Forms.pattern(value);
            case LOCALE -> Forms.locale(value);
            case TYPES_BY_COLUMN -> TypeNames.byColumn(value);
            case SIZE -> Forms.size(value);
            case SIZE_OR_OFF -> Forms.sizeOrOff(value);
            case CHUNK_SIZE -> Forms.chunkSize(value);
            case TYPES_BY_POSITION -> TypeNames.byPosition(value);
            case ZONE -> Forms.zone(value);
            case REGULAR_EXPRESSION -> Forms.regularExpression(value);
        };
    }
}

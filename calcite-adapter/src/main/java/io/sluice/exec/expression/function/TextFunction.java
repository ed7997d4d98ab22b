package io.sluice.exec.expression.function;

import io.sluice.column.DataType;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.core.CallNotation;
import io.sluice.exec.expression.core.Constant;
import io.sluice.exec.expression.core.KernelCall;
import io.sluice.exec.expression.core.RowKernel;
import io.sluice.exec.expression.text.LetterCase;
import io.sluice.exec.expression.text.RegularExpressions;
import io.sluice.exec.expression.text.TextCodes;
import io.sluice.exec.expression.text.TextEdits;
import io.sluice.exec.expression.text.TextParts;
import io.sluice.exec.expression.text.TextSearch;
import java.util.List;

/** Functions of text. */
@SuppressWarnings("ImmutableEnumChecker")
public enum TextFunction implements FunctionDefinition {
    LENGTH("text", "The number of characters.", "CHAR_LENGTH", "CHARACTER_LENGTH", "LEN"),
    OCTET_LENGTH("text", "The number of bytes in UTF-8.", "STRLEN"),
    LOWER("text", "In lower case.", "LCASE"),
    UPPER("text", "In upper case.", "UCASE"),
    INITCAP("text", "With each word's first letter in upper case, and the others in lower."),
    TRIM("text[, characters]", "Without spaces, or any of the characters, at both ends.", "BTRIM"),
    LTRIM("text[, characters]", "Without spaces, or any of the characters, at the start."),
    RTRIM("text[, characters]", "Without spaces, or any of the characters, at the end."),
    SUBSTRING("text, start[, length]", "The characters from a position; a negative one counts from the end.", "SUBSTR"),
    LEFT("text, count", "The first characters; with a negative count, all but the last."),
    RIGHT("text, count", "The last characters; with a negative count, all but the first."),
    SPLIT_PART("text, separator, number", "One part, or '' if there is none; a negative number counts from the end."),
    POSITION("part, text[, start]", "Where the part first occurs, or 0.", "LOCATE"),
    STRPOS("text, part", "Where the part first occurs in the text, or 0.", "INSTR"),
    STARTS_WITH("text, part", "Whether the text starts with the part."),
    ENDS_WITH("text, part", "Whether the text ends with the part."),
    CONTAINS("text, part", "Whether the part occurs in the text."),
    CONCAT("value[, ...]", "The values joined, passing over NULLs."),
    CONCAT_WS("separator, value[, ...]", "The values that are not NULL, joined by the separator."),
    REPLACE("text, old, new", "With every occurrence of old replaced."),
    TRANSLATE("text, from, to", "With each character of from replaced by its counterpart in to, or removed."),
    OVERLAY(
            "text, part, start[, length]",
            "With the part in place of that many characters, by default its own length."),
    INSERT("text, start, length, part", "OVERLAY with the arguments in JDBC's order."),
    LPAD("text, length[, filler]", "Filled at the start, or cut, to that length."),
    RPAD("text, length[, filler]", "Filled at the end, or cut, to that length."),
    REPEAT("text, count", "The text that many times."),
    SPACE("count", "That many spaces."),
    REVERSE("text", "The characters in reverse order."),
    ASCII("text", "The code point of the first character, or 0.", "UNICODE"),
    CHR("code", "The character of a code point.", "CHAR"),
    SUBSTRING_INDEX(
            "text, separator, count",
            "The text up to that occurrence of the separator; from the end if the count is negative."),
    FIND_IN_SET("text, list", "The text's place in a list with commas, or 0."),
    MD5("text", "The MD5 hash of the text's UTF-8, in hexadecimal."),
    SHA1("text", "The SHA-1 hash of the text's UTF-8, in hexadecimal."),
    SHA256("text", "The SHA-256 hash of the text's UTF-8, in hexadecimal."),
    CRC32("text", "The checksum of the text's UTF-8, as a number."),
    SOUNDEX("text", "The sound of an English name. Letters outside A to Z are an error."),
    DIFFERENCE("text, other", "How many of the four characters of their SOUNDEX agree."),
    REGEXP_LIKE("text, pattern[, options]", "Whether the pattern matches anywhere.", "REGEXP_MATCHES"),
    REGEXP_FULL_MATCH("text, pattern[, options]", "Whether the pattern matches the whole text."),
    REGEXP_EXTRACT("text, pattern[, group, options]", "The first match or one of its groups, or ''."),
    REGEXP_REPLACE("text, pattern, new[, options]", "With the first match replaced; with the option g, all.");

    private final Signature signature;

    TextFunction(String parameters, String description, String... aliases) {
        signature = new Signature(parameters, description, List.of(aliases));
    }

    @Override
    public Signature signature() {
        return signature;
    }

    @Override
    public boolean isStrict() {
        return this != CONCAT && this != CONCAT_WS;
    }

    @Override
    public boolean isFallible() {
        return switch (this) {
            case LENGTH, OCTET_LENGTH, LOWER, UPPER, INITCAP, TRIM, LTRIM, RTRIM, REVERSE, ASCII -> false;
            case STRPOS, STARTS_WITH, ENDS_WITH, CONTAINS, FIND_IN_SET -> false;
            case CONCAT, CONCAT_WS, REPLACE, TRANSLATE, MD5, SHA1, SHA256, CRC32 -> false;
            default -> true;
        };
    }

    @Override
    public Expression build(CallArguments call) {
        DataType text = DataType.VARCHAR;
        return switch (this) {
            case LENGTH -> call.byRow(DataType.BIGINT, TextSearch::length, call.texts());
            case OCTET_LENGTH ->
                call.byRow(DataType.BIGINT, row -> row.setLong(row.getText(0).length()), call.texts());
            case LOWER -> LetterCase.LOWER.of(call.text(0));
            case UPPER -> LetterCase.UPPER.of(call.text(0));
            case INITCAP -> call.byRow(text, TextEdits::capitalizeWords, call.texts());
            case TRIM, LTRIM, RTRIM ->
                call.byRow(
                        text,
                        row -> TextParts.trim(row, this != RTRIM, this != LTRIM),
                        call.text(0),
                        call.text(1, " "));
            case SUBSTRING ->
                call.infallibleIf(call.isAbsentOrAtLeast(2, 0))
                        .byRow(text, TextParts::substring, call.withOptionalInteger(2, call.text(0), call.integer(1)));
            case LEFT -> call.infallible().byRow(text, TextParts::left, call.text(0), call.integer(1));
            case RIGHT -> call.infallible().byRow(text, TextParts::right, call.text(0), call.integer(1));
            case SPLIT_PART ->
                call.infallible().byRow(text, TextParts::splitPart, call.text(0), call.text(1), call.integer(2));
            case POSITION ->
                KernelCall.strict(
                        CallNotation.function(STRPOS.name()),
                        DataType.BIGINT,
                        call.withOptionalInteger(2, call.text(1), call.text(0)),
                        new RowKernel(TextSearch::position, false));
            case STRPOS -> call.byRow(DataType.BIGINT, TextSearch::position, call.texts());
            case STARTS_WITH -> call.byRow(DataType.BOOLEAN, TextSearch::startsWith, call.texts());
            case ENDS_WITH -> call.byRow(DataType.BOOLEAN, TextSearch::endsWith, call.texts());
            case CONTAINS -> call.byRow(DataType.BOOLEAN, TextSearch::contains, call.texts());
            case CONCAT ->
                KernelCall.seeingNulls(call.notation(), text, call.texts(), new RowKernel(TextEdits::concatAll, false));
            case CONCAT_WS ->
                KernelCall.seeingNulls(
                        call.notation(), text, call.texts(), new RowKernel(TextEdits::concatWithSeparator, false));
            case REPLACE -> call.byRow(text, TextEdits::replace, call.texts());
            case TRANSLATE -> call.byRow(text, TextEdits::translate, call.texts());
            case OVERLAY ->
                call.byRow(
                        text,
                        TextEdits::overlay,
                        call.withOptionalInteger(3, call.text(0), call.text(1), call.integer(2)));
            case INSERT ->
                OVERLAY.build(new CallArguments(
                        OVERLAY.name(), List.of(call.text(0), call.text(3), call.integer(1), call.integer(2)), true));
            case LPAD, RPAD ->
                call.byRow(
                        text,
                        row -> TextEdits.pad(row, this == LPAD),
                        call.text(0),
                        call.integer(1),
                        call.text(2, " "));
            case REPEAT -> call.byRow(text, TextEdits::repeat, call.text(0), call.integer(1));
            case SPACE ->
                REPEAT.build(new CallArguments(REPEAT.name(), List.of(Constant.of(text, " "), call.integer(0)), true));
            case REVERSE -> call.byRow(text, TextEdits::reverse, call.texts());
            case ASCII -> call.byRow(DataType.INTEGER, TextSearch::firstCodePoint, call.texts());
            case CHR -> call.byRow(text, TextEdits::character, call.integer(0));
            case SUBSTRING_INDEX ->
                call.infallible().byRow(text, TextParts::substringIndex, call.text(0), call.text(1), call.integer(2));
            case FIND_IN_SET -> call.byRow(DataType.INTEGER, TextSearch::findInSet, call.texts());
            case MD5 -> call.byRow(text, row -> TextCodes.hash(row, "MD5"), call.texts());
            case SHA1 -> call.byRow(text, row -> TextCodes.hash(row, "SHA-1"), call.texts());
            case SHA256 -> call.byRow(text, row -> TextCodes.hash(row, "SHA-256"), call.texts());
            case CRC32 -> call.byRow(DataType.BIGINT, TextCodes::checksum, call.texts());
            case SOUNDEX -> call.byRow(text, TextCodes::soundex, call.texts());
            case DIFFERENCE -> call.byRow(DataType.INTEGER, TextCodes::difference, call.texts());
            case REGEXP_LIKE, REGEXP_FULL_MATCH ->
                call.infallibleIf(RegularExpressions.isValid(call.text(1), call.options(2)))
                        .byRow(
                                DataType.BOOLEAN,
                                RegularExpressions.matcher(call.options(2), this == REGEXP_FULL_MATCH),
                                call.texts());
            case REGEXP_EXTRACT ->
                call.infallibleIf(call.count() == 2 && RegularExpressions.isValid(call.text(1), ""))
                        .byRow(
                                text,
                                RegularExpressions.extractor(call.options(3)),
                                call.count() < 4
                                        ? call.withOptionalInteger(2, call.text(0), call.text(1))
                                        : List.of(call.text(0), call.text(1), call.integer(2), call.text(3)));
            case REGEXP_REPLACE -> call.byRow(text, RegularExpressions.replacer(call.options(3)), call.texts());
        };
    }
}

package io.sluice.jdbc.metadata;

import io.sluice.column.DataType;
import io.sluice.column.DataType.Kind;
import io.sluice.jdbc.results.ResultBuilder;
import io.sluice.jdbc.types.SqlType;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.util.Arrays;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** The result of {@link DatabaseMetaData#getTypeInfo}. */
final class TypeListing {
    private static final String LAYOUT = """
            TYPE_NAME DATA_TYPE:int PRECISION:int LITERAL_PREFIX LITERAL_SUFFIX CREATE_PARAMS NULLABLE:int
            CASE_SENSITIVE:boolean SEARCHABLE:int UNSIGNED_ATTRIBUTE:boolean FIXED_PREC_SCALE:boolean
            AUTO_INCREMENT:boolean LOCAL_TYPE_NAME MINIMUM_SCALE:int MAXIMUM_SCALE:int SQL_DATA_TYPE:int
            SQL_DATETIME_SUB:int NUM_PREC_RADIX:int
            """;

    private TypeListing() {}

    static ResultSet list() {
        ResultBuilder listing = new ResultBuilder(LAYOUT);
        Arrays.stream(Kind.values())
                .map(kind -> kind == Kind.DECIMAL
                        ? DataType.decimal(DataType.MAX_PRECISION, DataType.MAX_PRECISION)
                        : DataType.of(kind))
                .sorted(Comparator.comparingInt(type -> SqlType.of(type).code()))
                .forEach(type -> add(listing, type));
        return listing.toResultSet();
    }

    private static void add(ResultBuilder listing, DataType type) {
        SqlType sqlType = SqlType.of(type);
        String prefix = literalPrefix(type);
        listing.addRow()
                .set("TYPE_NAME", sqlType.name())
                .set("DATA_TYPE", sqlType.code())
                .set("PRECISION", sqlType.precision())
                .set("LITERAL_PREFIX", prefix)
                .set("LITERAL_SUFFIX", prefix == null ? null : "'")
                .set("CREATE_PARAMS", type.kind() == Kind.DECIMAL ? "precision,scale" : null)
                .set("NULLABLE", DatabaseMetaData.typeNullable)
                .set("CASE_SENSITIVE", type.isText())
                .set("SEARCHABLE", type.isText() ? DatabaseMetaData.typeSearchable : DatabaseMetaData.typePredBasic)
                .set("UNSIGNED_ATTRIBUTE", false)
                .set("FIXED_PREC_SCALE", type.kind() == Kind.DECIMAL)
                .set("AUTO_INCREMENT", false)
                .set("MINIMUM_SCALE", 0)
                .set("MAXIMUM_SCALE", sqlType.scale())
                .set("NUM_PREC_RADIX", type.isNumeric() ? 10 : null);
    }

    private static @Nullable String literalPrefix(DataType type) {
        return switch (type.kind()) {
            case VARCHAR -> "'";
            case DATE, TIME, TIMESTAMP, TIMESTAMP_WITH_TIME_ZONE -> type + " '";
            default -> null;
        };
    }
}

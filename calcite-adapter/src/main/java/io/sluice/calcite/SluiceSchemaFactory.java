package io.sluice.calcite;

import io.sluice.catalog.Catalog;
import io.sluice.catalog.Snapshot;
import io.sluice.engine.DefaultRuntime;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.settings.Settings;
import java.io.File;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Properties;
import org.apache.calcite.model.ModelHandler.ExtraOperand;
import org.apache.calcite.schema.Schema;
import org.apache.calcite.schema.SchemaFactory;
import org.apache.calcite.schema.SchemaPlus;

/** The factory to name in a Calcite model. The operand {@code directory} is the path; all others are settings. */
public final class SluiceSchemaFactory implements SchemaFactory {
    private static final String DIRECTORY = "directory";

    @Override
    public Schema create(SchemaPlus parent, String name, Map<String, Object> operand) {
        Map<String, String> settings = new LinkedHashMap<>();
        operand.forEach((key, value) -> settings.put(key, String.valueOf(value)));
        for (ExtraOperand extra : ExtraOperand.values()) {
            settings.remove(extra.camelName);
        }
        String path = settings.remove(DIRECTORY);
        if (path == null) {
            throw new SluiceException(
                    ErrorCode.INVALID_SETTING, "The schema " + name + " needs the operand " + DIRECTORY + ".");
        }
        if (operand.get(ExtraOperand.BASE_DIRECTORY.camelName) instanceof File base
                && !base.getPath().isEmpty()
                && !new File(path).isAbsolute()
                && !path.startsWith("classpath:")) {
            path = new File(base, path).getPath();
        }
        return new FolderSchema(
                Catalog.open(path, Settings.of(settings, new Properties()), DefaultRuntime.get()),
                Snapshot.DEFAULT_SCHEMA);
    }
}

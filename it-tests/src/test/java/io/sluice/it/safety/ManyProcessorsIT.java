package io.sluice.it.safety;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every kind of operator, on 64 processors, in a heap that could not hold the buffers of 64 threads. */
class ManyProcessorsIT {
    private static final int ROWS = 400_000;

    @Test
    void threadsYieldToASmallHeap(@TempDir Path folder) throws Exception {
        Data.write(
                folder.resolve("t.csv"),
                "id,name",
                ROWS,
                id -> id + ",customer-" + (10_000_000 + id * 7919L % ROWS) + "@mail.example.org");
        Data.write(folder.resolve("texts.csv"), "id,body", 2000, id -> id + "," + "x".repeat(20_000) + (10_000 + id));
        Data.write(
                folder.resolve("uneven.csv"),
                "id,body",
                600_000,
                id -> id + "," + "y".repeat(id % 40_000 == 39_999 ? 3_000_000 : 10));
        Data.write(folder.resolve("digits.csv"), "n", 3_000_000, id -> String.valueOf(id % 10));

        Map<String, String> outcomes = new LinkedHashMap<>();
        outcomes.put("SELECT id, name FROM t ORDER BY name", "400000 from 0|customer-10000000@mail.example.org");
        outcomes.put("SELECT id FROM t ORDER BY name LIMIT 30000", "30000 from 0");
        outcomes.put("SELECT id FROM texts ORDER BY body DESC LIMIT 1500", "1500 from 1999");
        outcomes.put("SELECT count(*), max(n) FROM (SELECT count(*) n FROM t GROUP BY name)", "1 from 400000|1");
        outcomes.put("SELECT length(max(body)) FROM texts GROUP BY id % 999", "999 from 20005");
        outcomes.put("SELECT count(*) FROM (SELECT 1 FROM t GROUP BY ROLLUP (name))", "1 from 400001");
        outcomes.put("SELECT median(id), count(DISTINCT name) FROM t", "1 from 199999.5|400000");
        outcomes.put("SELECT length(string_agg(name, '')) FROM t GROUP BY id % 16", "16 from 850000");
        outcomes.put("SELECT count(*), max(u.id) FROM t FULL JOIN t u USING (name)", "1 from 400000|399999");
        outcomes.put("SELECT max(n) FROM (SELECT row_number() OVER (ORDER BY name) n FROM t)", "1 from 400000");
        outcomes.put("SELECT max(length(repeat(name, 10))) FROM t", "1 from 340");
        outcomes.put("SELECT sum(n * n + n) FROM digits", "1 from 99000000");
        outcomes.put("SELECT id, length(body) FROM texts", "2000 from 0|20005");
        outcomes.put("SELECT * FROM uneven", "600000 from 0|yyyyyyyyyy");

        assertThat(ChildJvm.query("80m", 64, folder, outcomes.keySet().toArray(String[]::new)))
                .containsExactlyElementsOf(outcomes.values());
    }
}

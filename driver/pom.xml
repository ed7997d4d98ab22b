<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.sluice</groupId>
    <artifactId>sluice</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>sluice-driver</artifactId>
  <description>The JDBC driver, the command line and the drop-in jar.</description>

  <dependencies>
    <dependency>
      <groupId>io.sluice</groupId>
      <artifactId>sluice-calcite-adapter</artifactId>
    </dependency>
    <!-- Optional: only the drop-in jar needs these, so an application that uses the thin artifact gets none. -->
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.jline</groupId>
      <artifactId>jline-reader</artifactId>
      <version>4.7.1</version>
      <optional>true</optional>
      <exclusions>
        <exclusion>
          <groupId>org.jline</groupId>
          <artifactId>jline-native</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>runtime</scope>
      <optional>true</optional>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
        <filtering>true</filtering>
      </resource>
      <resource>
        <directory>..</directory>
        <targetPath>META-INF</targetPath>
        <includes>
          <include>LICENSE</include>
          <include>NOTICE</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <!-- The drop-in jar. The thin one stays the module's artifact. -->
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/sluice-jdbc.jar</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <minimizeJar>true</minimizeJar>
              <artifactSet>
                <excludes>
                  <!-- Annotations. -->
                  <exclude>com.google.errorprone:*</exclude>
                  <exclude>com.google.guava:listenablefuture</exclude>
                  <exclude>com.google.j2objc:*</exclude>
                  <exclude>org.apiguardian:*</exclude>
                  <exclude>org.checkerframework:*</exclude>
                  <exclude>org.jspecify:*</exclude>
                  <!-- For parts of Calcite that Sluice never runs: remote access, models, JSON, generated code. -->
                  <exclude>com.fasterxml.jackson.core:jackson-annotations</exclude>
                  <exclude>com.fasterxml.jackson.core:jackson-databind</exclude>
                  <exclude>com.fasterxml.jackson.dataformat:*</exclude>
                  <exclude>com.google.protobuf:*</exclude>
                  <exclude>net.minidev:*</exclude>
                  <exclude>org.apache.httpcomponents.core5:*</exclude>
                  <exclude>org.codehaus.janino:janino</exclude>
                  <exclude>org.ow2.asm:*</exclude>
                  <exclude>org.yaml:*</exclude>
                </excludes>
              </artifactSet>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                    <exclude>**/*.proto</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/DUMMY.*</exclude>
                    <exclude>META-INF/README.txt</exclude>
                    <exclude>META-INF/jline/**</exclude>
                    <exclude>META-INF/maven/**</exclude>
                    <exclude>META-INF/native-image/**</exclude>
                    <exclude>META-INF/proguard/**</exclude>
                    <exclude>assets/**</exclude>
                    <exclude>codegen/**</exclude>
                    <exclude>com/google/common/graph/**</exclude>
                    <exclude>com/google/common/net/**</exclude>
                    <exclude>com/google/thirdparty/**</exclude>
                    <exclude>com/jayway/jsonpath/internal/**</exclude>
                    <exclude>io/sluice/plan/algebra/StockCluster.class</exclude>
                    <exclude>org/apache/calcite/plan/RelOptCluster.class</exclude>
                    <exclude>org/apache/calcite/rel/core/JoinInfo*</exclude>
                    <exclude>org/apache/calcite/avatica/proto/**</exclude>
                    <exclude>org/apache/calcite/avatica/remote/**</exclude>
                    <exclude>org/apache/commons/codec/language/bm/**</exclude>
                  </excludes>
                </filter>
                <filter>
                  <artifact>org.apache.commons:commons-math3</artifact>
                  <includes>
                    <include>META-INF/*.txt</include>
                    <include>org/apache/commons/math3/*</include>
                    <include>org/apache/commons/math3/exception/**</include>
                    <include>org/apache/commons/math3/fraction/**</include>
                    <include>org/apache/commons/math3/util/**</include>
                  </includes>
                </filter>
                <!-- Calcite looks up its JSON and geometry functions as it starts, which loads the types that they name. -->
                <filter>
                  <artifact>com.fasterxml.jackson.core:jackson-core</artifact>
                  <includes>
                    <include>META-INF/NOTICE</include>
                    <include>com/fasterxml/jackson/core/*</include>
                    <include>com/fasterxml/jackson/core/util/*</include>
                  </includes>
                </filter>
                <filter>
                  <artifact>org.locationtech.jts:jts-core</artifact>
                  <includes>
                    <include>org/locationtech/jts/geom/**</include>
                    <include>org/locationtech/jts/io/**</include>
                  </includes>
                </filter>
                <!-- Kept whole, since they load classes by name or have some for newer Javas. -->
                <filter>
                  <artifact>io.sluice:*</artifact>
                  <includes>
                    <include>**</include>
                  </includes>
                </filter>
                <filter>
                  <artifact>ch.randelshofer:*</artifact>
                  <includes>
                    <include>**</include>
                  </includes>
                </filter>
                <!-- Of its codecs, Sluice reads only zstd, and only with the one written in Java. -->
                <filter>
                  <artifact>io.airlift:aircompressor-v3</artifact>
                  <includes>
                    <include>io/airlift/compress/v3/*</include>
                    <include>io/airlift/compress/v3/zstd/**</include>
                  </includes>
                  <excludes>
                    <exclude>**/*Hadoop*</exclude>
                    <exclude>**/*Native*</exclude>
                    <exclude>**/ZstdCodec*</exclude>
                  </excludes>
                </filter>
                <!-- No driver but ours is registered, or offered by a tool that searches the jar. -->
                <filter>
                  <artifact>org.apache.calcite*:*</artifact>
                  <excludes>
                    <exclude>META-INF/services/**</exclude>
                    <exclude>org/apache/calcite/jdbc/Driver*</exclude>
                  </excludes>
                </filter>
              </filters>
              <relocations>
                <!-- The package io.sluice.packaging says why it has substitutes for these. -->
                <relocation><pattern>org.apache.calcite.rel.core.JoinInfo</pattern><shadedPattern>io.sluice.packaging.NoJoinInfo</shadedPattern></relocation>
                <relocation><pattern>org.apache.calcite.plan.RelOptCluster</pattern><shadedPattern>io.sluice.packaging.BareCluster</shadedPattern></relocation>
                <relocation><pattern>io.sluice.plan.algebra.StockCluster</pattern><shadedPattern>io.sluice.packaging.BareCluster</shadedPattern></relocation>
                <relocation><pattern>ch.randelshofer.</pattern><shadedPattern>io.sluice.shaded.ch.randelshofer.</shadedPattern></relocation>
                <!-- Shade misses the paths of classes for newer Javas. -->
                <relocation>
                  <pattern>^(META-INF/versions/\d+)/ch/</pattern>
                  <shadedPattern>$1/io/sluice/shaded/ch/</shadedPattern>
                  <rawString>true</rawString>
                </relocation>
                <relocation><pattern>com.fasterxml.</pattern><shadedPattern>io.sluice.shaded.com.fasterxml.</shadedPattern></relocation>
                <relocation><pattern>com.google.</pattern><shadedPattern>io.sluice.shaded.com.google.</shadedPattern></relocation>
                <relocation><pattern>com.jayway.</pattern><shadedPattern>io.sluice.shaded.com.jayway.</shadedPattern></relocation>
                <relocation><pattern>io.airlift.</pattern><shadedPattern>io.sluice.shaded.io.airlift.</shadedPattern></relocation>
                <relocation><pattern>org.apache.</pattern><shadedPattern>io.sluice.shaded.org.apache.</shadedPattern></relocation>
                <relocation><pattern>org.codehaus.</pattern><shadedPattern>io.sluice.shaded.org.codehaus.</shadedPattern></relocation>
                <relocation><pattern>org.jline.</pattern><shadedPattern>io.sluice.shaded.org.jline.</shadedPattern></relocation>
                <relocation><pattern>org.joou.</pattern><shadedPattern>io.sluice.shaded.org.joou.</shadedPattern></relocation>
                <relocation><pattern>org.locationtech.</pattern><shadedPattern>io.sluice.shaded.org.locationtech.</shadedPattern></relocation>
                <relocation><pattern>org.slf4j.</pattern><shadedPattern>io.sluice.shaded.org.slf4j.</shadedPattern></relocation>
                <relocation><pattern>picocli.</pattern><shadedPattern>io.sluice.shaded.picocli.</shadedPattern></relocation>
                <!-- The system properties that a host sets for its own Calcite or SLF4J are not meant for ours. -->
                <relocation>
                  <pattern>^((calcite|slf4j)\.[a-zA-Z.]+)$</pattern>
                  <shadedPattern>io.sluice.shaded.$1</shadedPattern>
                  <rawString>true</rawString>
                </relocation>
              </relocations>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>io.sluice.cli.Main</mainClass>
                  <manifestEntries>
                    <Automatic-Module-Name>io.sluice.jdbc</Automatic-Module-Name>
                    <!-- Holds only for java -jar. The command line calls two functions of Windows. -->
                    <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
                    <Implementation-Title>Sluice</Implementation-Title>
                    <Implementation-Version>${project.version}</Implementation-Version>
                    <Multi-Release>true</Multi-Release>
                  </manifestEntries>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <!-- The libraries' licences and notices follow ours in files of the same names. -->
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/LICENSE</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/LICENSE.txt</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/NOTICE</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/NOTICE.txt</resource>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>

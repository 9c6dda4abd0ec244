package io.snbkit.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  /**
   * From top to bottom, as in docs/architecture.md. Packages on one line must not know each other.
   */
  private static final List<String> LAYERS =
      List.of(
          "cli",
          "audit",
          "report",
          "validation acid",
          "workload",
          "server",
          "http grpc",
          "embedded jdbc bolt",
          "bridge",
          "journal",
          "protocol.http protocol.grpc",
          "dataset",
          "sdk");

  private static final String HOSTED = "io.snbkit.bridge.internal.hosted";

  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(location -> !location.contains("testkit"))
          .importPackages("io.snbkit");

  private static String[] packages(Stream<String> names) {
    return names.map(name -> "io.snbkit." + name + "..").toArray(String[]::new);
  }

  @Test
  void dependenciesPointDown() {
    List<String> seen = new ArrayList<>(List.of("testkit"));
    for (String layer : LAYERS) {
      seen.addAll(List.of(layer.split(" ")));
      for (String name : layer.split(" ")) {
        noClasses()
            .that()
            .resideInAnyPackage(packages(Stream.of(name)))
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage(packages(seen.stream().filter(other -> !other.equals(name))))
            .check(CLASSES);
      }
    }
    noClasses().should().resideOutsideOfPackages(packages(seen.stream())).check(CLASSES);
  }

  @Test
  void theSdkNeedsOnlyTheJdk() {
    noClasses()
        .that()
        .resideInAPackage("io.snbkit.sdk..")
        .should()
        .dependOnClassesThat()
        .resideOutsideOfPackages("io.snbkit.sdk..", "java..", "javax.net..", "org.jspecify..")
        .check(CLASSES);
  }

  @Test
  void onlyTheBridgeKnowsTheDriversTypes() {
    noClasses()
        .that()
        .resideOutsideOfPackage("io.snbkit.bridge..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.ldbcouncil..")
        .check(CLASSES);
  }

  @Test
  void theLdbcProviderLoadsWithoutTheDriver() {
    noClasses()
        .that()
        .resideInAPackage("io.snbkit.bridge.internal.ldbc")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "org.ldbcouncil..", "io.snbkit.bridge", "io.snbkit.bridge.internal", HOSTED)
        .check(CLASSES);
  }

  @Test
  void whatRunsInAVendorsClassLoaderNeedsOnlyWhatThatHas() {
    noClasses()
        .that()
        .resideInAPackage(HOSTED)
        .should()
        .dependOnClassesThat()
        .resideOutsideOfPackages(
            HOSTED, "io.snbkit.sdk..", "org.ldbcouncil..", "java..", "org.jspecify..")
        .check(CLASSES);
  }
}

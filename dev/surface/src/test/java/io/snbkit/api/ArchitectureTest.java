package io.snbkit.api;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchCondition;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.ConditionEvents;
import com.tngtech.archunit.lang.SimpleConditionEvent;
import io.snbkit.report.PlantedTrespass;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  /** From top to bottom, as in docs/architecture.md. Modules on one line do not know each other. */
  private static final List<String> LAYERS =
      List.of(
          "tools/cli integrations/junit integrations/junit-server integrations/testcontainers",
          "tools/audit",
          "validation acid bi",
          "tools/workload tools/report server connector-http connector-grpc",
          "backends/embedded backends/jdbc backends/bolt driver/bridge",
          "backends/queries driver/formats core/journal",
          "core/results",
          "core/dataset protocol/http protocol/grpc",
          "protocol/binary",
          "core/files protocol/remote",
          "sdk");

  private static final String HOSTED = "io.snbkit.bridge.internal.hosted";
  private static final Pattern QUALIFIED_NAME =
      Pattern.compile("(io\\.snbkit(?:\\.[a-z0-9]+)+)\\.[A-Z]\\w*");

  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .importPaths(
              Modules.OWNERS.values().stream()
                  .distinct()
                  .map(module -> TestPaths.inCheckout(module + "/target/classes/io/snbkit"))
                  .toList());

  private static final ArchRule NO_FOREIGN_INTERNALS =
      noDependency("use another module's internal package", ArchitectureTest::isForeignInternal);
  private static final ArchRule NO_UPWARD_DEPENDENCIES =
      noDependency("use a module of the same or a higher layer", ArchitectureTest::pointsUp);

  private static boolean crossesModules(String fromPackage, String toPackage) {
    return Modules.OWNERS.containsKey(fromPackage)
        && Modules.OWNERS.containsKey(toPackage)
        && !Modules.OWNERS.get(fromPackage).equals(Modules.OWNERS.get(toPackage));
  }

  private static boolean isForeignInternal(String fromPackage, String toPackage) {
    return crossesModules(fromPackage, toPackage) && (toPackage + ".").contains(".internal.");
  }

  private static boolean pointsUp(String fromPackage, String toPackage) {
    return crossesModules(fromPackage, toPackage) && layerOf(toPackage) <= layerOf(fromPackage);
  }

  private static int layerOf(String packageName) {
    return IntStream.range(0, LAYERS.size())
        .filter(i -> List.of(LAYERS.get(i).split(" ")).contains(Modules.OWNERS.get(packageName)))
        .findFirst()
        .orElseThrow();
  }

  private static ArchRule noDependency(String description, BiPredicate<String, String> forbidden) {
    return noClasses()
        .should(
            new ArchCondition<JavaClass>(description) {
              @Override
              public void check(JavaClass type, ConditionEvents events) {
                for (Dependency use : type.getDirectDependenciesFromSelf()) {
                  if (forbidden.test(
                      type.getPackageName(), use.getTargetClass().getPackageName())) {
                    events.add(SimpleConditionEvent.satisfied(use, use.getDescription()));
                  }
                }
              }
            });
  }

  /** Lists the classes that a source text names and its package may not use. */
  private static List<String> forbiddenNames(String packageName, String text) {
    return QUALIFIED_NAME
        .matcher(text)
        .results()
        .filter(
            name ->
                isForeignInternal(packageName, name.group(1))
                    || pointsUp(packageName, name.group(1)))
        .map(MatchResult::group)
        .toList();
  }

  @Test
  void theRulesCoverEveryShippedModuleAndClass() {
    assertThat(LAYERS.stream().flatMap(layer -> Stream.of(layer.split(" "))))
        .containsExactlyInAnyOrderElementsOf(Set.copyOf(Modules.OWNERS.values()));
    assertThat(Modules.SOURCES)
        .filteredOn(source -> !source.simpleName().equals("package-info"))
        .allMatch(source -> CLASSES.contain(source.className()), "is compiled");
  }

  @Test
  void dependenciesPointDown() {
    NO_UPWARD_DEPENDENCIES.check(CLASSES);
  }

  @Test
  void internalMeansThisModuleAlone() {
    NO_FOREIGN_INTERNALS.check(CLASSES);
  }

  /** A compiled class shows neither a constant that was copied into it nor a name in a string. */
  @Test
  void theSourcesKeepBothRulesToo() throws IOException {
    for (Modules.Source source : Modules.SOURCES) {
      assertThat(forbiddenNames(source.packageName(), Files.readString(source.file())))
          .as(source.className())
          .isEmpty();
    }
  }

  @Test
  void plantedViolationsFail() {
    JavaClasses planted = new ClassFileImporter().importClasses(PlantedTrespass.class);

    assertThatThrownBy(() -> NO_FOREIGN_INTERNALS.check(planted))
        .hasMessageContainingAll("PlantedTrespass", "embedded.internal.disk.Store");
    assertThat(forbiddenNames("io.snbkit.cli", "import io.snbkit.embedded.internal.disk.Store;"))
        .hasSize(1);
    assertThat(forbiddenNames("io.snbkit.audit.demo", "\"io.snbkit.cli.Main\"")).hasSize(1);
  }

  @Test
  void theSdkNeedsOnlyTheJdk() {
    noClasses()
        .that()
        .resideInAPackage("io.snbkit.sdk..")
        .should()
        .dependOnClassesThat()
        .resideOutsideOfPackages("io.snbkit.sdk..", "java..", "org.jspecify..")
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
        .resideInAPackage("io.snbkit.bridge.hosting")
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

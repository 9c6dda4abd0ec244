package io.snbkit.dist;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.testkit.TestPaths;
import java.io.File;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Date;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Code that is compiled against our stand-ins must link with the real driver. */
class DescriptorsIT {
  private static final Path STAND_INS = TestPaths.inCheckout("driver/api/target/classes");

  @Test
  void everyStandInHasTheRealDriversDescriptors() throws Exception {
    List<String> names;
    try (Stream<Path> files = Files.walk(STAND_INS)) {
      names =
          files
              .map(file -> STAND_INS.relativize(file).toString())
              .filter(name -> name.endsWith(".class") && !name.contains("package-info"))
              .map(name -> name.replace(".class", "").replace(File.separatorChar, '.'))
              .toList();
    }
    assertThat(names).as("29 operations, 21 results, 2 nested classes and 14 others").hasSize(66);
    try (URLClassLoader standIns =
        new URLClassLoader(new URL[] {STAND_INS.toUri().toURL()}, null)) {
      for (String name : names) {
        Class<?> real = Class.forName(name);
        Class<?> ours = standIns.loadClass(name);
        assertThat(real.getProtectionDomain().getCodeSource().getLocation().getPath())
            .matches(name.startsWith("stormpot.") ? ".*/stormpot-.*jar" : ".*/driver-1.2.0.jar");
        assertThat(descriptors(real)).as(name).containsAll(descriptors(ours));
        if (Modifier.isAbstract(real.getModifiers())
            && name.matches(".*\\.(Db|DbConnectionState|OperationHandler|ResultReporter)")) {
          assertThat(descriptors(ours))
              .as("what snbkit must implement of " + name)
              .containsAll(
                  descriptors(real).stream()
                      .filter(member -> member.contains("abstract"))
                      .toList());
        }
      }
    }
  }

  /** A descriptor cannot tell two strings apart, so this checks where each argument ends up. */
  @ParameterizedTest
  @EnumSource(OperationType.class)
  void constructorsTakeTheirArgumentsInOurOrder(OperationType type) throws Exception {
    String name = "org.ldbcouncil.snb.driver.workloads.interactive." + type.driverClassName();
    OperationSchema signature = OperationSchema.of(type);
    assertArgumentsReach(
        Class.forName(name),
        signature.parameters().names().stream().map(type::driverParameterName).toList());
    if (type.kind() != OperationType.Kind.UPDATE) {
      assertArgumentsReach(Class.forName(name + "Result"), signature.row().names());
    }
  }

  private static void assertArgumentsReach(Class<?> real, List<String> fields) throws Exception {
    Constructor<?> constructor = real.getConstructors()[0];
    Object[] arguments = new Object[fields.size()];
    Arrays.setAll(
        arguments,
        i ->
            switch (constructor.getParameterTypes()[i].getSimpleName()) {
              case "long" -> (Object) (long) i;
              case "int" -> i;
              case "double" -> (double) i;
              case "boolean" -> true;
              case "String" -> "text" + i;
              case "Date" -> new Date(i);
              default -> List.of(i);
            });
    Object instance = constructor.newInstance(arguments);
    for (int i = 0; i < arguments.length; i++) {
      String getter = "get" + fields.get(i);
      Method method =
          Arrays.stream(real.getMethods())
              .filter(candidate -> candidate.getName().equalsIgnoreCase(getter))
              .findFirst()
              .orElseThrow();
      assertThat(method.invoke(instance))
          .as(real.getSimpleName() + "." + method.getName())
          .isEqualTo(arguments[i]);
    }
  }

  private static List<String> descriptors(Class<?> type) {
    List<String> members =
        new ArrayList<>(
            List.of(
                Modifier.toString(type.getModifiers())
                    + " extends "
                    + type.getSuperclass()
                    + Arrays.toString(type.getInterfaces())));
    Stream.<Executable>concat(
            Arrays.stream(type.getDeclaredConstructors()), Arrays.stream(type.getDeclaredMethods()))
        .map(Executable::toString)
        .forEach(members::add);
    Arrays.stream(type.getDeclaredFields()).map(Field::toString).forEach(members::add);
    return members.stream().filter(member -> !member.startsWith("private")).toList();
  }
}

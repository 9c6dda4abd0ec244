package io.snbkit.api;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The classes and members that a user's program can name. */
final class JavaSurface {
  /** The packages that docs/compatibility.md promises. No other package is public API. */
  private static final String PUBLIC_PACKAGE =
      "io\\.snbkit\\.(sdk(\\.(operation|transaction|spi))?|dataset|journal|bridge|http|grpc|server"
          + "|validation|acid|workload|junit(\\.server)?|testcontainers)";

  private static final Pattern PUBLIC_CLASS = Pattern.compile(PUBLIC_PACKAGE + "\\.[A-Z]\\w*");

  private static final Set<String> IMPLIED =
      Set.of("toString", "equals", "hashCode", "values", "valueOf");
  private static final int SHOWN = Modifier.PROTECTED | Modifier.STATIC | Modifier.FINAL;

  private JavaSurface() {}

  /** Found by their sources, so that a module which this one does not depend on is an error. */
  static List<String> ofCheckout() throws ReflectiveOperationException {
    List<String> lines = new ArrayList<>();
    for (Modules.Source source : Modules.SOURCES) {
      if (PUBLIC_CLASS.matcher(source.className()).matches()) {
        lines.addAll(
            of(Class.forName(source.className(), false, JavaSurface.class.getClassLoader())));
      }
    }
    return lines;
  }

  static List<String> of(Class<?> type) throws IllegalAccessException {
    if (!isVisible(type.getModifiers())) {
      return List.of();
    }
    List<String> facts =
        new ArrayList<>(List.of("is " + kind(type) + variables(type.getTypeParameters())));
    Stream.concat(
            Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
        .map(JavaSurface::name)
        .filter(parent -> !parent.matches("Object|Record|Enum<.*"))
        .forEach(parent -> facts.add("is a " + parent));
    if (Modifier.isAbstract(type.getModifiers()) && !type.isSealed()) {
      facts.add("leaves to implement " + abstractMethods(type));
    }
    for (Field field : type.getDeclaredFields()) {
      if (isVisible(field.getModifiers())) {
        facts.add(field(field));
      }
    }
    Stream.concat(Stream.of(type.getDeclaredConstructors()), Stream.of(type.getDeclaredMethods()))
        .filter(member -> isVisible(member.getModifiers()) && !member.isSynthetic())
        .filter(member -> !IMPLIED.contains(member.getName()))
        .forEach(member -> facts.add(signature(member)));
    String owner = type.getCanonicalName().replaceFirst("^io\\.snbkit\\.", "");
    List<String> lines = new ArrayList<>(facts.stream().map(fact -> owner + ": " + fact).toList());
    for (Class<?> nested : type.getDeclaredClasses()) {
      lines.addAll(of(nested));
    }
    return lines;
  }

  private static boolean isVisible(int modifiers) {
    return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
  }

  private static String kind(Class<?> type) {
    if (type.isEnum() || type.isRecord()) {
      return type.isEnum() ? "enum" : "record";
    }
    String sealed = type.isSealed() ? "sealed " : "";
    return type.isInterface()
        ? sealed + "interface"
        : sealed + words(type.getModifiers() & (Modifier.ABSTRACT | Modifier.FINAL)) + "class";
  }

  private static String words(int modifiers) {
    return modifiers == 0 ? "" : Modifier.toString(modifiers) + " ";
  }

  private static String modifiers(Member member) {
    boolean moot = Modifier.isFinal(member.getDeclaringClass().getModifiers());
    return words(member.getModifiers() & SHOWN & ~(moot ? Modifier.FINAL : 0));
  }

  private static List<String> abstractMethods(Class<?> type) {
    return Stream.concat(Stream.of(type.getMethods()), Stream.of(type.getDeclaredMethods()))
        .filter(method -> Modifier.isAbstract(method.getModifiers()))
        .map(method -> method.getName() + "/" + method.getParameterCount())
        .distinct()
        .sorted()
        .toList();
  }

  private static String field(Field field) throws IllegalAccessException {
    if (field.isEnumConstant()) {
      return field.getName();
    }
    // The compiler copies such a value into the user's classes.
    boolean constant =
        Modifier.isStatic(field.getModifiers())
            && (field.getType().isPrimitive() || field.getType() == String.class);
    return "%s%s %s%s"
        .formatted(
            modifiers(field),
            name(field.getAnnotatedType()),
            field.getName(),
            constant ? " = " + field.get(null) : "");
  }

  private static String signature(Executable member) {
    String head =
        member instanceof Method method
            ? name(method.getAnnotatedReturnType()) + " " + method.getName()
            : "new";
    String parameters =
        Stream.of(member.getAnnotatedParameterTypes())
            .map(JavaSurface::name)
            .collect(joining(", "));
    String thrown =
        Stream.of(member.getGenericExceptionTypes())
            .map(failure -> " throws " + name(failure))
            .collect(joining());
    return "%s%s(%s)%s"
        .formatted(
            modifiers(member),
            (variables(member.getTypeParameters()) + " " + head).strip(),
            member.isVarArgs() ? parameters.replaceFirst("\\[]$", "...") : parameters,
            thrown);
  }

  private static String variables(TypeVariable<?>[] variables) {
    return variables.length == 0
        ? ""
        : Arrays.stream(variables)
            .map(each -> each.getName() + " extends " + name(each.getBounds()[0]))
            .collect(joining(", ", "<", ">"))
            .replace(" extends Object", "");
  }

  private static String name(AnnotatedType type) {
    return name(type.getType()) + (type.isAnnotationPresent(Nullable.class) ? "?" : "");
  }

  /** A library's types and our own that are not public keep their packages, and so stand out. */
  private static String name(Type type) {
    return type.getTypeName()
        .replaceAll(
            "\\b(java(\\.[a-z]+)+|io\\.snbkit\\.api|" + PUBLIC_PACKAGE + ")\\.(?=[A-Z])", "")
        .replace('$', '.');
  }
}

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/** For scripts/check-android-api. Arguments: the Java's folder, the Rust's, and javac's options. */
final class CheckAndroidApi {
    /** A method's name and signature in a Rust macro, and the arguments after them. */
    private static final Pattern CALL = Pattern.compile("\"(\\w+)\",\\s*\"(\\((.*?)\\).*?)\"([^)]*)\\)");
    private static final Pattern MACRO = Pattern.compile("(?m)^(?!\\s*(?://|\\$)).*\\b(?:call|tell)!\\(");
    private static final Pattern CALLBACK = Pattern.compile("fn Java_app_twenty48_Game_(\\w+)\\(([^)]*)\\)( ->)?");
    private static final Pattern PARAMETER = Pattern.compile("\\[*(?:L[^;]*;|\\w)");

    private static final List<String> faults = new ArrayList<>();

    public static void main(String[] arguments) throws IOException {
        var compiler = ToolProvider.getSystemJavaCompiler();
        var sources = new ArrayList<JavaFileObject>();
        compiler.getStandardFileManager(null, null, null)
                .getJavaFileObjectsFromPaths(filesIn(arguments[0]))
                .forEach(sources::add);
        var options = new ArrayList<>(List.of("--release", "8", "-Xmaxerrs", "1000000", "-XDshould-stop.ifError=FLOW"));
        options.addAll(Arrays.asList(arguments).subList(2, arguments.length));
        var diagnostics = new DiagnosticCollector<JavaFileObject>();
        var task = (JavacTask) compiler.getTask(null, null, diagnostics, options, null, sources);
        task.analyze();
        // Stubs have faults of their own, such as constructors that call no super.
        diagnostics.getDiagnostics().stream()
                .filter(it -> it.getKind() == Diagnostic.Kind.ERROR)
                .filter(it -> it.getSource() == null || sources.contains(it.getSource()))
                .forEach(it -> faults.add(it.toString()));

        var rust = new StringBuilder();
        for (Path file : filesIn(arguments[1])) {
            rust.append(Files.readString(file));
        }
        int calls = checkCalls(rust.toString(), methodsOf(task, "GameActivity"));
        int callbacks = checkCallbacks(rust.toString(), methodsOf(task, "Game"));
        faults.forEach(System.err::println);
        System.out.printf("%d Java files, %d calls from Rust, %d to it: %d faults%n", sources.size(), calls, callbacks, faults.size());
        System.exit(faults.isEmpty() ? 0 : 1);
    }

    private static int checkCalls(String rust, List<ExecutableElement> methods) {
        var known = methods.stream().filter(it -> !it.getModifiers().contains(Modifier.STATIC));
        Set<String> signatures = known.map(CheckAndroidApi::signature).collect(Collectors.toSet());
        List<MatchResult> calls = CALL.matcher(rust).results().toList();
        for (MatchResult call : calls) {
            String name = call.group(1) + call.group(2);
            if (!signatures.contains(name)) {
                faults.add("Rust calls " + name + ", which GameActivity does not have");
            } else if (PARAMETER.matcher(call.group(3)).results().count() != call.group(4).split(",").length - 1) {
                faults.add("Rust calls " + name + " with another number of arguments");
            }
        }
        if (MACRO.matcher(rust).results().count() != calls.size() || rust.split("jni_str!").length != 2) {
            faults.add("Rust calls Java in a way that this check cannot read");
        }
        return calls.size();
    }

    private static int checkCallbacks(String rust, List<ExecutableElement> methods) {
        Set<String> declared = new TreeSet<>();
        for (ExecutableElement method : methods) {
            if (method.getModifiers().containsAll(Set.of(Modifier.NATIVE, Modifier.STATIC))) {
                var types = method.getParameters().stream().map(it -> inRust(it.asType()));
                String result = method.getReturnType().toString().equals("void") ? "" : " ->";
                declared.add(method.getSimpleName() + Stream.concat(Stream.of("EnvUnowned", "JClass"), types).toList().toString() + result);
            }
        }
        for (MatchResult function : CALLBACK.matcher(rust).results().toList()) {
            var types = Pattern.compile(": (\\w+)").matcher(function.group(2)).results().map(it -> it.group(1));
            String defined = function.group(1) + types.toList() + (function.group(3) == null ? "" : " ->");
            if (!declared.remove(defined)) {
                faults.add("Rust defines " + defined + ", which Game does not declare");
            }
        }
        declared.forEach(it -> faults.add("Game declares " + it + ", which Rust does not define"));
        return (int) CALLBACK.matcher(rust).results().count();
    }

    private static List<ExecutableElement> methodsOf(JavacTask task, String name) {
        var elements = task.getElements();
        return ElementFilter.methodsIn(elements.getAllMembers(elements.getTypeElement("app.twenty48." + name)));
    }

    private static String signature(ExecutableElement method) {
        var parameters = method.getParameters().stream().map(it -> descriptor(it.asType()));
        return method.getSimpleName() + parameters.collect(Collectors.joining("", "(", ")")) + descriptor(method.getReturnType());
    }

    private static String descriptor(TypeMirror type) {
        return switch (type.getKind()) {
            case BOOLEAN -> "Z";
            case LONG -> "J";
            case BYTE, CHAR, SHORT, INT, FLOAT, DOUBLE, VOID -> type.getKind().name().substring(0, 1);
            case ARRAY -> "[" + descriptor(((ArrayType) type).getComponentType());
            default -> "L" + type.toString().replace('.', '/') + ";";
        };
    }

    private static String inRust(TypeMirror type) {
        return type.getKind().isPrimitive() ? "j" + type : type.toString().equals("java.lang.String") ? "JString" : "JObject";
    }

    private static List<Path> filesIn(String folder) throws IOException {
        try (var paths = Files.walk(Path.of(folder))) {
            return paths.filter(Files::isRegularFile).toList();
        }
    }
}

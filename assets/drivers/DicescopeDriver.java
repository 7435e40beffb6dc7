// Calls the method in a student's Java file, and writes what it returns to answer.txt.
// `dicescope judge` fills in the two names below. If the method is main, it is simply run.

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.Map;
import java.util.StringJoiner;

class DicescopeDriver {
    static final String OWNER = "OWNER_NAME";
    static final String FUNCTION = "FUNCTION_NAME";

    public static void main(String[] args) throws Exception {
        if (FUNCTION.isEmpty()) {
            return;
        }
        try {
            if (FUNCTION.equals("main")) {
                call(args, String[].class);
                return;
            }
            Object answer = call(Integer.valueOf(args[0]), int.class, Integer.class, long.class);
            Files.write(Paths.get("answer.txt"), spelled(answer).getBytes("UTF-8"));
            System.exit(0);
        } catch (InvocationTargetException thrown) {
            thrown.getCause().printStackTrace();
            System.exit(1);
        }
    }

    static Object call(Object argument, Class<?>... types) throws Exception {
        Class<?> owner = Class.forName(OWNER);
        for (Method method : owner.getDeclaredMethods()) {
            if (method.getName().equals(FUNCTION)
                    && method.getParameterCount() == 1
                    && Arrays.asList(types).contains(method.getParameterTypes()[0])) {
                method.setAccessible(true);
                boolean isStatic = Modifier.isStatic(method.getModifiers());
                return method.invoke(isStatic ? null : instance(owner), argument);
            }
        }
        throw new NoSuchMethodException(FUNCTION + "(" + types[0].getSimpleName() + ")");
    }

    /** An inner class needs an instance of the class around it. */
    static Object instance(Class<?> type) throws Exception {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        Constructor<?> constructor =
                outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(instance(outer));
    }

    static String spelled(Object value) {
        StringJoiner list = new StringJoiner(", ", "[", "]");
        if (value instanceof Map) {
            return spelled(((Map<?, ?>) value).entrySet());
        } else if (value instanceof Map.Entry) {
            Map.Entry<?, ?> entry = (Map.Entry<?, ?>) value;
            list.add(spelled(entry.getKey())).add(spelled(entry.getValue()));
        } else if (value instanceof Iterable) {
            ((Iterable<?>) value).forEach(item -> list.add(spelled(item)));
        } else if (value != null && value.getClass().isArray()) {
            for (int index = 0; index < Array.getLength(value); index++) {
                list.add(spelled(Array.get(value, index)));
            }
        } else {
            return String.valueOf(value);
        }
        return list.toString();
    }
}

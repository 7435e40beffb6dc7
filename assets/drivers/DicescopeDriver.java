// Calls the method in a student's Java file once for each argument, which holds the numbers of one
// case, and adds what it returns to answer.txt.
// `dicescope judge` fills in the two names below. If the method is main, it is simply run.

import java.io.FileOutputStream;
import java.io.OutputStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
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
                // Since Java 25, main may also have no parameter.
                if (find(1, String[].class) != null) {
                    call(find(1, String[].class), new Object[] {args});
                } else {
                    call(find(0), new Object[0]);
                }
                return;
            }
            OutputStream answers = new FileOutputStream("answer.txt");
            for (String numbers : args) {
                Object[] given = Arrays.stream(numbers.split(" ")).map(Integer::valueOf).toArray();
                Object answer = call(find(given.length, int.class, Integer.class, long.class), given);
                answers.write((spelled(answer) + "\0").getBytes("UTF-8"));
            }
            System.exit(0);
        } catch (InvocationTargetException thrown) {
            thrown.getCause().printStackTrace();
            System.exit(1);
        }
    }

    /** The method with so many parameters, each of one of these types, or null. */
    static Method find(int count, Class<?>... types) throws Exception {
        for (Method method : Class.forName(OWNER).getDeclaredMethods()) {
            List<Class<?>> parameters = Arrays.asList(method.getParameterTypes());
            if (method.getName().equals(FUNCTION)
                    && parameters.size() == count
                    && Arrays.asList(types).containsAll(parameters)) {
                return method;
            }
        }
        return null;
    }

    static Object call(Method method, Object[] arguments) throws Exception {
        if (method == null) {
            throw new NoSuchMethodException(FUNCTION + " has parameters of other types");
        }
        method.setAccessible(true);
        boolean isStatic = Modifier.isStatic(method.getModifiers());
        return method.invoke(isStatic ? null : instance(method.getDeclaringClass()), arguments);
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

/** The file that a link asks for, if its id is that of an installed JAR or of one of its MIDlets. */
export const jarFileOf = (id: string | undefined) => id?.match(/^(.*\.jar)(?:-\d+)?$/i)?.[1];

import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { POLYGON_MANIFEST } from '../description/names.js';
import type { PolygonSource } from './source.js';

const ATTRIBUTE = '@';
const TEXT = '#text';

type Parsed = Readonly<Record<string, unknown>>;

export class XmlElement {
  constructor(private readonly parsed: Parsed) {}

  get text(): string {
    return (this.parsed[TEXT] as string | undefined) ?? '';
  }

  /** An empty attribute counts as absent. */
  attribute(name: string): string | undefined {
    return (this.parsed[ATTRIBUTE + name] as string | undefined) || undefined;
  }

  /** `path` is like "assets/solutions/solution". */
  all(path: string): XmlElement[] {
    const [name, ...rest] = path.split('/');
    const children = ((this.parsed[name!] ?? []) as Parsed[]).map((child) => new XmlElement(child));
    return rest.length === 0 ? children : children.flatMap((child) => child.all(rest.join('/')));
  }

  first(path: string): XmlElement | undefined {
    return this.all(path)[0];
  }
}

/** The element <problem>. */
export function readProblemXml(source: PolygonSource): XmlElement {
  const text = source.text(POLYGON_MANIFEST).trimStart();
  if (text === '') throw source.fault('the file is empty');
  const validity = XMLValidator.validate(text);
  if (validity !== true) throw source.fault(`line ${validity.err.line}: ${validity.err.msg}`);
  const parser = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: ATTRIBUTE,
    textNodeName: TEXT,
    alwaysCreateTextNode: true,
    parseTagValue: false,
    htmlEntities: true,
    isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
  });
  let problem: XmlElement | undefined;
  try {
    problem = new XmlElement(parser.parse(text) as Parsed).first('problem');
  } catch (error) {
    throw source.fault((error as Error).message);
  }
  if (!problem?.first('judging/testset'))
    throw source.fault('it does not describe a Polygon problem, which has <problem>, <judging> and <testset>');
  return problem;
}

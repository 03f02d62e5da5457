/** The atlas and the scene together, looked up by id. */
import type { AtlasArea, AtlasFortress, CampaignAtlas, CampaignScene, SceneArmy, SceneFortress } from '../api/types';
import type { CampaignArmyId, SceneHouse, SceneOpportunity, ScenePerson, SceneRegard } from '../api/types';
import { isFighting } from './fighting';
import { armsOf, type HouseArms } from './heraldry/arms';
import type { Point } from './map/geometry';

/** Something on the map that can be pointed at. An area and a fortress may share an id. */
export interface Place {
  kind: 'area' | 'fortress' | 'opportunity' | 'army' | 'exit';
  id: string;
}

export function samePlace(a: Place | undefined, b: Place | undefined): boolean {
  return a?.kind === b?.kind && a?.id === b?.id;
}

/** Whether an army would stand idle if the turn ended now. */
export function needsOrders({ may_act, moves_left, besieging, objective, shelter }: SceneArmy): boolean {
  return may_act && !besieging && !shelter && (!objective || (objective.waits && moves_left > 0));
}

function find<T extends { id: string }>(things: readonly T[], id: string | null | undefined): T | undefined {
  return things.find((thing) => thing.id === id);
}

export class Realm {
  /** The viewer's house. An onlooker has none. */
  readonly own: SceneHouse | undefined;
  readonly ownArmies: SceneArmy[];
  readonly #holdings: Map<string, SceneFortress>;

  constructor(
    readonly atlas: CampaignAtlas,
    readonly scene: CampaignScene,
  ) {
    this.own = find(scene.houses, scene.viewer);
    this.ownArmies = scene.armies.filter((army) => army.house === scene.viewer);
    this.#holdings = new Map(scene.fortresses.map((fortress) => [fortress.id, fortress]));
  }

  get isFighting(): boolean {
    return isFighting(this.scene);
  }

  area(id: string | null | undefined): AtlasArea | undefined {
    return find(this.atlas.areas, id);
  }

  fortress(id: string | null | undefined): AtlasFortress | undefined {
    return find(this.atlas.fortresses, id);
  }

  house(id: string | null | undefined): SceneHouse | undefined {
    return find(this.scene.houses, id);
  }

  /** The other houses that are still in the game. */
  get rivals(): SceneHouse[] {
    return this.scene.houses.filter((house) => house !== this.own && !house.resigned);
  }

  /** C43: what one house thinks of another. */
  regard(house: string, toward: string | undefined): SceneRegard | undefined {
    return this.house(house)?.regard.find((regard) => regard.toward === toward);
  }

  /** The name of a house, or of the neutrals in a battle. */
  nameOf(side: string): string | undefined {
    return (this.house(side) ?? this.scene.engagement?.forces.find(({ house }) => house === side))?.name;
  }

  army(id: string | null | undefined): SceneArmy | undefined {
    return find(this.scene.armies, id);
  }

  /** The army that an event names. */
  armyOf({ house, number }: CampaignArmyId): SceneArmy | undefined {
    return this.scene.armies.find((army) => army.number === number && this.seat(army.house) === house);
  }

  opportunity(id: string | null | undefined): SceneOpportunity | undefined {
    return find(this.scene.opportunities, id);
  }

  person(id: string | null | undefined): ScenePerson | undefined {
    return find(
      this.scene.houses.flatMap((house) => house.family),
      id,
    );
  }

  holding(fortress: string): SceneFortress | undefined {
    return this.#holdings.get(fortress);
  }

  /** With any works. */
  defences(fortress: AtlasFortress): { walls: number; garrison: number } {
    return this.holding(fortress.id) ?? fortress;
  }

  /** C38: the house whose seat this is, held or lost. */
  seatedAt(fortress: string): SceneHouse | undefined {
    return this.scene.houses.find(({ seat }) => seat === fortress);
  }

  /** C38: the fortress that this one stands and falls with. */
  chiefOf(fortress: string): string | undefined {
    return this.scene.dependents.find((it) => it.fortress === fortress)?.chief;
  }

  dependentsOf(chief: string): string[] {
    return this.scene.dependents.filter((it) => it.chief === chief).map(({ fortress }) => fortress);
  }

  /** C35: the viewer's fiefs and allies' seats that are under siege. In the basic game he has no orders for them. */
  get besieged(): SceneFortress[] {
    const { full, fortresses, viewer } = this.scene;
    return fortresses.filter(({ id, besieger }) => full && besieger && this.masterOf(id) === viewer);
  }

  /** The house that holds a fortress, or else the one that it is allied to. */
  masterOf(fortress: string): string | undefined {
    const holding = this.holding(fortress);
    return holding?.holder ?? holding?.ally_of ?? undefined;
  }

  fiefs(house: string | null | undefined): AtlasFortress[] {
    return this.atlas.fortresses.filter(({ id }) => house && this.holding(id)?.holder === house);
  }

  opportunitiesAt(fortress: string): SceneOpportunity[] {
    return this.scene.opportunities.filter((opportunity) => opportunity.fortress === fortress);
  }

  seat(house: string): number {
    return this.scene.houses.findIndex(({ id }) => id === house);
  }

  arms(house: string): HouseArms {
    return armsOf(house, this.seat(house));
  }

  /** A place's name, its area, and its point on the map. */
  locate({ kind, id }: Place): { name: string; area: string; at: Point } | undefined {
    if (kind === 'fortress') return this.fortress(id);
    if (kind === 'exit') return find(this.atlas.exits, id);
    if (kind === 'area') {
      const area = this.area(id);
      return area && { name: area.name, area: id, at: area.label };
    }
    if (kind === 'opportunity') {
      const card = this.opportunity(id);
      const seat = this.fortress(card?.fortress);
      return card && seat && { name: card.name, area: card.area, at: seat.at };
    }
    const army = this.army(id);
    const at =
      this.fortress(army?.besieging ?? army?.shelter)?.at ??
      find(this.atlas.exits, army?.abroad)?.at ??
      this.area(army?.area)?.label;
    return army && at && { name: army.name, area: army.area, at };
  }
}

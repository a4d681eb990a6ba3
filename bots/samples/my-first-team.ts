import { defineTeam } from 'affect-arena/bot';
import MyFirstDroid from './my-first-droid.ts';
import MyFirstLeader from './my-first-leader.ts';

/** One spotter and four blind guns. The first member of a team is its leader, and starts with 200 energy. */
export default defineTeam({
  name: 'MyFirstTeam',
  members: [
    { bot: MyFirstLeader },
    { bot: MyFirstDroid },
    { bot: MyFirstDroid },
    { bot: MyFirstDroid },
    { bot: MyFirstDroid },
  ],
});

// What the history and the setup page say to somebody who has a seat or a place in the queue.
import type { Piece } from "../format";

export default {
  called: "Вас ждут!",
  deadline: (seconds: Piece) => ["Вернитесь в игру за ", seconds, " с, иначе дальше будут играть без вас."],
  queued: "Вы в очереди",
  passedOver: "Место за вами, но пока вы здесь, вперёд проходят другие.",
  back: "Вернуться в игру",
  stay: "Остаться здесь",
};

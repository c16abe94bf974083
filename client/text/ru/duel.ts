import type { Use } from "../../../modules/duel/wire";
import type { Topic } from "../wording";

export default {
  card: {
    title: "Дуэль: как играть",
    steps: { name: "Шаги", use: "Соперника слышно за стеной" },
    crown: { name: "Корона", use: "У лидера. Ему искр не дают" },
    spark: "Найдите искру и выберите:",
    rocket: { name: "Ракета", use: "Через стены к своей цели" },
    gust: { name: "Вихрь", use: "Сдуть ключ у лидера" },
  },
  uses: {
    rocket: { name: "Ракета", does: "через стены" },
    gust: { name: "Вихрь", does: "сдует ключ" },
  } satisfies Record<Use, object>,
  /** Of a rocket from behind, and of a gust at the door. */
  stronger: "сильнее!",
  onFoot: "пока пешком",
  arrived: "уже рядом",
  noTarget: "пока не в кого",
  blownOut: "выдохся",
  pocket: { empty: "Нужна искра", full: "Есть искра!", crowned: "Короне искр не дают" },
  goal: "Верните свой ключ!",
  race: {
    title: "Ход гонки",
    you: "Вы",
    rival: "Соперник",
    crown: "корона лидера",
    seeks: "без ключа",
    hasKey: "с ключом",
    near: "у двери!",
    hunts: "в погоне",
    heard: "шаги",
    heardFrom: (bearing: string) => `шаги: ${bearing}`,
    spark: "есть искра",
  },

  /** What a player is told. */
  news: {
    rival_key: { fact: "Соперник взял ключ!", jokes: ["Ищите искру: она для отстающих."] },
    rivalKeyToo: { fact: "Соперник тоже с ключом!", jokes: ["Теперь кто первый до двери.", "Вам дышат в спину."] },
    rivalKeyToGust: { fact: "Соперник взял ключ!", jokes: ["Вихрь у его двери вдвое сильнее."] },
    rival_door: { fact: "Соперник у своей двери!", jokes: ["Сейчас или никогда.", "Бегите, бегите!"] },
    rivalDoorToGust: { fact: "Соперник у своей двери!", jokes: ["Самое время для вихря!"] },
    crowned: { fact: "Ключ и корона ваши!", jokes: ["Вы лидер. Берегитесь вихря."] },
    ownDoor: { fact: "Ваша дверь рядом!", jokes: ["Соперник тоже в курсе."] },
    spark: { fact: "Искра!", jokes: ["Ракета сейчас или вихрь потом?"] },
    sparkUnderCrown: { fact: "Короне искры не даются", jokes: ["Вы и так впереди."] },
    pocketFull: { fact: "Искра у вас уже есть", jokes: ["Потратьте её и берите новую."] },
    rocket: { fact: "Поехали!", jokes: ["Стены — для пешеходов.", "Посадка почти мягкая."] },
    gust: { fact: "Вы сдули у соперника ключ!", jokes: ["Сквозняк, бывает.", "Ничего личного."] },
    gusted: { fact: "Вихрь унёс ваш ключ!", jokes: ["Бегите за стрелкой."] },
    stand_bare: { fact: "Ваш ключ украли!", jokes: ["Стрелка ведёт к нему. В погоню!"] },
    theft_worked: { fact: "Кража удалась!", jokes: ["Соперник у пустой подставки."] },
  } satisfies Record<string, Topic>,

  /** The commentator's lines, which follow a player's name. */
  remarks: {
    rival_door: {
      fact: "несёт ключ к самой двери!",
      jokes: ["Соперник уже в курсе.", "Зал встаёт.", "Только бы не сквозняк."],
      shout: "Дверь близко!",
    },
    spark: { fact: "ловит искру.", jokes: ["Сейчас или на потом?", "Карман дымится.", "Что-то будет."] },
    rocket: {
      fact: "летит над стенами!",
      jokes: ["Архитектор плачет.", "А так можно было?", "Пристегнуться не успели."],
      shout: "Ракета!",
    },
    gust: {
      fact: "сдувает у соперника ключ!",
      jokes: ["Кто открыл форточку?", "Синоптики не предупреждали.", "Это уже личное."],
      shout: "Вихрь!",
    },
    stand_bare: {
      fact: "бросается в погоню за ключом!",
      jokes: ["Вор уже в курсе.", "След ещё тёплый."],
      shout: "Погоня!",
    },
  } satisfies Record<string, Topic>,
  spent: "Ракеты / вихри",
};

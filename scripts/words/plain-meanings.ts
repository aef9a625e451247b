// Meanings that a child can use, for the topics' words that WordNet defines for a specialist:
// its elephant is a "five-toed pachyderm", and its clover "a plant of the genus Trifolium".
// Others say nothing once the word is blanked out of them, as "someone who ___ food" does.
// A language model wrote these, and chose the words that needed one.

import type { Topic } from "../../src/games/hangman/rules/limits.ts";

/** A word to a line. */
const PLAIN_MEANINGS: Readonly<Record<Topic, string>> = {
  animals: `
    anteater: a toothless mammal with a long snout and a sticky tongue for catching insects
    bear: a big, heavy, furry animal that likes honey and may sleep all winter
    butterfly: an insect with large colorful wings that starts life as a caterpillar
    carp: a large freshwater fish, often kept in ponds
    centipede: a long, flat, crawling creature with a great many legs
    crab: a sea creature with a hard shell and two pincers that walks sideways
    deer: a shy, swift woodland animal whose male grows antlers
    dog: a pet that barks and wags its tail
    duckling: a fluffy baby bird that swims and quacks
    elephant: the largest land animal, with a trunk, tusks and big ears
    fox: a wild animal with red fur, a pointed nose and a bushy tail
    frog: a small hopping animal with smooth wet skin that starts life as a tadpole
    goldfish: a small orange pet that swims in a bowl or a pond
    kingfisher: a small, brightly colored bird that dives into rivers for its food
    lemur: a large-eyed relative of the monkeys, from Madagascar, often with a ringed tail
    mackerel: an oily sea fish with a striped, blue-green back
    mongoose: a small, quick mammal of Africa and Asia that fights snakes
    monkey: a clever animal with a long tail that swings through the trees
    moth: an insect like a butterfly that flies at night and is drawn to lamps
    octopus: a sea creature with a soft body and eight arms
    parrot: a brightly colored tropical bird that can copy speech
    partridge: a plump brown bird that nests on the ground
    pig: a farm animal with a snout and a curly tail
    platypus: a furry Australian animal with a duck's bill that lays eggs
    quail: a small, round, brown bird that lays tiny speckled eggs
    rabbit: a small hopping animal with long ears that lives in a burrow
    rhinoceros: a huge, thick-skinned animal with one or two horns on its nose
    shrimp: a small shellfish with ten legs that turns pink when cooked
    skunk: a black and white animal that defends itself with a terrible smell
    snail: a slow, soft creature that carries a spiral shell on its back
    squid: a fast sea creature with a long soft body and ten arms
    starfish: a sea creature with five arms
    toad: an animal like a frog, with dry, bumpy skin
    tuna: a large, fast sea fish, often sold in cans
    turkey: a large farm bird that gobbles and has a fan-shaped tail
    wasp: a stinging insect with yellow and black stripes and a narrow waist
    whale: a huge sea mammal that breathes through a hole on top of its head`,
  body: `
    ankle: the joint between the foot and the leg
    biceps: the large muscle at the front of the upper arm
    bladder: the bag inside the body that holds the water from the kidneys
    finger: one of the five long parts at the end of the hand
    fingernail: the hard plate at each of the five tips of the hand
    forearm: the part between the elbow and the wrist
    hand: the part at the end of the arm, with which you hold things
    muscle: a part of the body that tightens to make it move
    thumb: the short, thick finger that is set apart from the other four
    thumbnail: the hard plate at the tip of the hand's shortest, thickest digit
    toenail: the hard plate at each of the five tips of the foot
    triceps: the large muscle at the back of the upper arm
    wrist: the joint between the hand and the arm`,
  clothes: `
    corset: a stiff garment once laced tightly around the waist
    headdress: a decorated covering worn over the hair, often at ceremonies
    nightgown: a loose dress worn in bed
    nightshirt: a long, loose top worn in bed
    sock: a soft covering for the foot, worn inside a shoe
    turban: a long cloth wound around the head`,
  food: `
    bean: a seed that grows in a pod and is eaten baked, boiled or in chili
    blackberry: a small, dark, juicy fruit that grows on brambles
    chestnut: a shiny brown seed with a prickly case, roasted in winter
    egg: what a hen lays, eaten boiled, fried or scrambled
    ginger: a hot, spicy root that flavors cookies and stir-fries
    grape: a small green or purple fruit that grows in bunches on a vine
    hazelnut: a small round seed in a hard brown shell, often mixed with chocolate
    lettuce: crisp green leaves eaten in salads
    onion: a round vegetable with many layers that makes your eyes water when cut
    peanut: a seed that grows underground in a shell, eaten salted or made into a spread
    salmon: the pink flesh of a large fish that swims up rivers
    tuna: the flesh of a large sea fish, often sold in cans`,
  home: `
    cooker: a kitchen appliance with an oven and hot rings
    dishwasher: a kitchen machine that cleans plates and cups
    fridge: a cold cupboard that keeps food fresh
    kettle: a pot with a spout, for boiling water
    mug: a large cup with a handle and straight sides
    refrigerator: a kitchen appliance that keeps food cold
    spatula: a kitchen tool with a flat blade, for turning or spreading food`,
  jobs: `
    astronomer: a scientist who studies the stars and planets
    auctioneer: someone who sells things to the highest bidder
    baker: someone who makes bread and cakes
    cartoonist: someone who draws comic strips
    chemist: a scientist who studies substances and how they react
    cook: someone who prepares meals
    dancer: a performer who moves to music
    economist: an expert in money, prices and trade
    farmer: someone who grows crops or raises animals
    geologist: a scientist who studies rocks
    housekeeper: someone who is paid to look after a home
    jeweler: someone who makes or sells rings and necklaces
    maid: a woman who is paid to clean and tidy rooms
    mathematician: an expert in numbers, shapes and proofs
    miner: someone who digs underground for coal or gold
    nanny: someone who is paid to look after children in their own home
    novelist: someone who writes long stories that fill a book
    physicist: a scientist who studies matter, forces and energy
    pianist: a musician who plays an instrument with 88 black and white keys
    psychologist: a scientist who studies the mind
    sculptor: an artist who carves statues
    senator: a member of the upper house of a congress
    shoemaker: someone who crafts boots and other footwear
    surgeon: a doctor who does operations`,
  music: `
    band: a group of musicians who play together
    drummer: a musician who beats out the rhythm with sticks
    guitarist: a musician who strums six strings
    harp: a large triangular instrument whose strings are plucked with the fingers
    harpist: a musician who plucks a large triangular frame of strings
    harpsichord: an old keyboard instrument whose strings are plucked
    lute: an old stringed instrument like a guitar, with a pear-shaped body
    organist: a musician who plays a keyboard with pipes, often in a church
    pianist: a musician who plays an instrument with 88 black and white keys
    soloist: a musician who plays or sings alone
    violinist: a musician who plays a fiddle`,
  nature: `
    grassland: wide, open country with few trees, where animals graze
    hillside: the slope of a small mountain
    rainstorm: wild weather with a heavy downpour
    riverbank: the ground along the edge of a large stream
    sun: the star that gives the Earth its light and warmth
    sunrise: the time in the morning when daylight begins
    sunset: the time in the evening when daylight ends, and the sky turns red`,
  places: `
    canteen: a room where meals are served in a school or a factory
    factory: a building where goods are made by machines
    farmhouse: the home of a family that grows crops or raises animals
    mill: a building where grain is ground into flour
    shop: a place where things are sold
    store: a place where things are sold
    villa: a large house in the country or by the sea`,
  plants: `
    acacia: a thorny tree of hot lands, whose leaves giraffes eat
    aspen: a kind of poplar whose leaves tremble in the lightest wind
    aster: a garden flower like a purple daisy that blooms in the fall
    basil: a herb with sweet-smelling leaves, used in pesto and on pizza
    begonia: a pot plant with bright flowers and lopsided leaves
    birch: a slender tree with thin white bark that peels
    blossom: the flowers of a fruit tree in spring
    buttercup: a wild flower of meadows with shiny yellow petals
    cactus: a desert plant with a thick stem and spines
    cedar: a tall evergreen tree with sweet-smelling wood
    chrysanthemum: a garden flower with many narrow petals that blooms in the fall
    clover: a small plant with three round leaves; one with four is thought lucky
    conifer: any tree that has needles and cones
    crocus: a small purple, yellow or white flower of early spring
    cypress: a tall, narrow evergreen tree with dark leaves
    daisy: a small wild flower with white petals and a yellow center
    dandelion: a yellow weed whose fluffy seeds blow away
    dogwood: a small tree with white or pink flowers and red berries
    elm: a tall shade tree with rough, toothed leaves
    eucalyptus: an Australian tree whose leaves koalas eat
    fir: an evergreen tree with flat needles, often decorated at Christmas
    flax: a plant with blue flowers, from which linen is made
    foxglove: a tall, poisonous wild flower with purple bells
    gardenia: a shrub with glossy leaves and sweet-smelling white flowers
    geranium: a plant with red or pink flowers, often grown in window boxes
    grapevine: a climbing plant whose fruit hangs in bunches and is dried to make raisins
    hawthorn: a prickly hedge tree with white flowers and red berries
    hazel: a small tree with catkins and round brown nuts
    hibiscus: a tropical shrub with large, bright, trumpet-shaped flowers
    holly: an evergreen with prickly leaves and red berries
    honeysuckle: a climbing plant with sweet-smelling, tube-shaped flowers
    hyacinth: a spring flower that grows from a bulb, with a spike of scented bells
    hydrangea: a garden shrub with big round heads of blue or pink flowers
    jasmine: a climbing plant with small, sweet-smelling white flowers, used to scent tea
    larch: a tree with cones that drops its needles in winter
    lilac: a shrub with sweet-smelling, pale purple flowers
    lily: a tall flower shaped like a trumpet, often white, that grows from a bulb
    magnolia: a tree with large pink or white flowers in early spring
    mahogany: a tropical tree with hard, reddish wood, used for furniture
    maple: a tree whose sap makes syrup, and whose leaf is on the flag of Canada
    marigold: a garden flower with bright orange or yellow petals
    mint: a herb with a cool, fresh taste, used in toothpaste
    mulberry: a tree with dark, juicy fruit, whose leaves silkworms eat
    oak: a large, strong tree that grows from an acorn
    palm: a tropical tree with a bare trunk and a crown of large leaves
    petal: one of the colored parts of a flower
    pine: an evergreen tree with long needles and woody cones
    primrose: a small, pale yellow wild flower of early spring
    reed: a tall grass with a hollow stem that grows beside water
    rhododendron: a large evergreen shrub with clusters of pink or purple flowers
    rose: a sweet-smelling garden flower with thorns
    sage: a herb with soft gray-green leaves, used in stuffing
    seed: the small, hard thing from which a new plant grows
    snapdragon: a garden flower that opens like a mouth when it is squeezed
    spruce: an evergreen tree with short, sharp needles and hanging cones
    sunflower: a very tall plant with a huge yellow head full of seeds
    sycamore: a large tree with broad leaves and flaking bark
    thistle: a prickly plant with purple flowers, the emblem of Scotland
    thyme: a low herb with tiny, sweet-smelling leaves, used in cooking
    tulip: a cup-shaped spring flower that grows from a bulb, for which Holland is famous
    walnut: a tree whose wrinkled seed looks like a brain
    willow: a tree with long, drooping branches that grows beside water
    wisteria: a climbing plant with hanging clusters of purple flowers
    yucca: a plant of dry lands with stiff leaves like swords`,
  sports: `
    acrobatics: flips, tumbles and balancing feats, as in a circus
    athletics: sports such as running, jumping and throwing
    batsman: the player who tries to hit the ball in cricket
    bobsledding: the sport of racing down an icy track in a sleigh
    cricketer: a player in a game with bats, bowlers and wickets
    cycling: the sport of riding a bike
    fishing: the pastime of waiting by the water with a rod and a line
    footballer: someone who plays soccer
    gymnast: an athlete who performs on the beam, the bars and the vault
    hurdler: a runner who jumps over barriers in a race
    lacrosse: a team game in which the ball is caught and thrown with a net on a stick
    putter: the golf club for rolling the ball into the hole
    rowing: the sport of racing boats with oars
    skateboarding: the sport of riding and doing tricks on a plank with four wheels
    skater: someone who glides over ice on blades
    skating: the sport of gliding over ice on blades
    skier: someone who slides down snowy slopes on two long runners
    swimming: the sport of moving through water with your arms and legs
    umpire: the official who keeps the rules in tennis, cricket or baseball`,
  tools: `
    eraser: a piece of rubber for removing pencil marks
    needle: a thin, sharp piece of steel with an eye, for sewing
    spatula: a tool with a flat blade, for turning or spreading
    tweezers: a small tool with two arms, for picking up tiny things`,
  transport: `
    dogsled: a vehicle on runners, pulled over the snow by huskies
    hatchback: a car whose rear door lifts upward
    schooner: a sailing ship with two or more masts
    steamboat: a river vessel with a boiler and often a paddle wheel`,
};

export function plainMeaningsIn(topic: Topic): Map<string, string> {
  const lines = PLAIN_MEANINGS[topic].trim().split("\n");
  return new Map(
    lines.map((line) => {
      const [word = "", meaning = ""] = line.trim().split(": ");
      return [word, meaning];
    }),
  );
}

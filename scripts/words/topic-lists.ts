// What each topic is made of. WordNet's classes hold much that no player would expect, as its
// animals hold "comma" and "hobby", so the words are chosen. The choice is model-labelled: a
// language model read each class's words, and then the definitions of those that it kept.

import type { Topic } from "../../src/games/hangman/rules/limits.ts";

interface TopicList {
  /** Nouns, each with the number of its sense. All that WordNet puts beneath them is in the class. */
  readonly classes: string;
  /** Each takes its first sense in those classes, unless it has a number too. */
  readonly words: string;
}

export const TOPIC_LISTS: Readonly<Record<Topic, TopicList>> = {
  animals: {
    classes: "animal.1",
    words: `aardvark albatross alligator alpaca anchovy ant anteater.2 antelope ape baboon badger
      bat beagle bear beaver bee bison blackbird.2 bloodhound bluebird.2 boar bobcat buffalo bulldog
      bullfrog bumblebee butterfly buzzard calf camel canary carp cat caterpillar catfish.3
      centipede chameleon cheetah chicken chimpanzee chipmunk clam cobra cockroach cod collie condor
      cougar cow coyote crab crane crayfish cricket crocodile crow cuckoo dachshund deer dinosaur
      dodo dog dolphin.2 dove dragonfly duck duckling eagle earthworm eel elephant elk emu falcon
      ferret.2 finch firefly.2 flamingo flea fox frog gazelle gerbil giraffe gnat gnu goat goldfish
      goose gorilla grasshopper greyhound gull haddock halibut hamster hare hawk hedgehog.2 hen
      heron herring hippopotamus hornet horse hummingbird hyena iguana jackal jaguar kingfisher
      kitten kiwi koala ladybug lamb lemur leopard lion lizard llama lobster locust lynx mackerel
      magpie mammoth minnow mockingbird mole mongoose monkey moose moth mouse mule mussel newt
      nightingale octopus orangutan ostrich otter owl oyster panda panther.2 parakeet parrot
      partridge.3 peacock.2 pelican penguin pheasant pig pigeon piranha platypus pony.5 poodle
      porcupine porpoise puffin puma puppy python quail rabbit raccoon rat raven rhinoceros robin
      rooster salamander salmon sardine scorpion seal shark sheep shrew shrimp skunk sloth slug
      snail snake spaniel sparrow spider squid squirrel starfish stork swan swordfish tadpole
      tarantula.2 termite terrier tiger toad tortoise toucan trout tuna turkey turtle viper walrus
      wasp weasel whale wolf wombat woodpecker worm wren yak zebra`,
  },
  body: {
    classes: "body_part.1 body_covering.1 body_substance.1 bone.1",
    words: `abdomen ankle aorta appendix arm armpit artery backbone beard belly biceps bladder blood
      bone brain calf capillary cartilage cheek cheekbone chest chin collarbone cornea cranium
      cuticle diaphragm ear eardrum earlobe elbow esophagus eye eyeball eyebrow eyelash eyelid face
      femur finger fingernail fist flesh foot forearm forefinger forehead gallbladder gland gullet
      gum hair hamstring hand head heart heel hip incisor instep iris jaw jawbone joint knee kneecap
      knuckle larynx leg ligament limb lip liver lung marrow molar mouth muscle mustache neck nerve
      nose nostril organ palm pancreas pelvis retina rib saliva scalp shin shoulder sinew sinus.2
      skeleton skin skull spine spleen sternum stomach tendon thigh throat thumb thumbnail tibia toe
      toenail tooth torso triceps vein vertebra waist windpipe wrist`,
  },
  clothes: {
    classes: "clothing.1 footwear.2 jewelry.1 cloth_covering.1",
    words: `anorak apron balaclava bangle bathrobe belt beret bikini blazer blouse bodice bonnet
      boot bowler bracelet breeches brooch cap cape cardigan chinos cloak clog coat corset costume
      cravat crown dress earring fedora fez frock gauntlet glove gown hat headdress headscarf helmet
      hood jacket jeans jersey jumper jumpsuit kerchief khakis kilt kimono leggings leotard
      miniskirt mitten moccasin muffler necklace necktie nightcap nightgown nightshirt outfit
      overalls overcoat pajamas.2 parka petticoat pinafore poncho pullover raincoat robe sandal sari
      sarong scarf shawl shirt shoe shorts skirt.2 slacks sleeve slipper smock sneaker sock sombrero
      stocking suit sundress sweater sweatpants sweatshirt swimsuit tiara tie tights toga trousers
      tunic turban turtleneck tutu tuxedo undershirt underwear uniform veil vest waistcoat wig
      windbreaker`,
  },
  food: {
    classes: "food.1 food.2 edible_fruit.1 edible_nut.1",
    words: `almond apple apricot artichoke asparagus avocado bacon bagel baguette banana basil bean
      beef beet biscuit blackberry blueberry bread broccoli broth brownie bun burger burrito butter
      butterscotch cake.3 candy cantaloupe caramel carrot cashew casserole cauliflower caviar celery
      cereal cheese cheesecake cherry chestnut chicken chili chocolate.2 chowder chutney cinnamon
      coconut coleslaw cookie corn cranberry cream crepe croissant cucumber cupcake curry custard
      dessert dough doughnut egg eggplant fig flour fudge garlic ginger gingerbread goulash granola
      grape grapefruit gravy ham hamburger hazelnut honey hummus jam jelly.2 ketchup lamb lasagna
      leek lemon lentil lettuce licorice lime lollipop.2 macaroni mango margarine marmalade
      marshmallow mayonnaise meatball melon milk muffin mushroom mustard mutton nectarine noodle
      nougat nutmeg oatmeal olive omelet onion orange pancake papaya paprika parsley parsnip pasta.2
      pastry pea peach peanut pear pecan pepper pickle pie pineapple pistachio pizza plum
      pomegranate popcorn pork porridge potato prune pudding.3 pumpkin quiche radish raisin
      raspberry ravioli rhubarb rice risotto salad salami salmon salt sandwich sauce sauerkraut
      sausage scone sherbet shrimp soup spaghetti.2 spinach steak stew strawberry sugar sundae sushi
      syrup taco tangerine tart toast toffee tofu tomato tortilla tuna turnip veal waffle walnut
      watermelon yam yogurt zucchini`,
  },
  home: {
    classes: `furnishing.2 home_appliance.1 kitchen_utensil.1 tableware.1 bedclothes.1 white_goods.2
      plumbing_fixture.1 lamp.1 cleaning_implement.1 room.1 cushion.3 container.1 timepiece.1
      mirror.1 barrier.1 electronic_equipment.1 structure.1 pad.4 piece_of_cloth.1`,
    words: `armchair attic balcony.2 banister basement basket bathroom bathtub bed bedroom bedspread
      bench blanket blender bookcase bottle bowl broom bucket bunk.6 cabinet candle carpet cellar
      chair clock closet cooker cot couch cradle crib crockery cup cupboard curtain cushion cutlery
      desk dish dishwasher door drawer dresser dustpan duvet fireplace footstool fork freezer fridge
      furniture garage grater griddle hammock jar jug kettle kitchen ladle lamp lantern mattress
      microwave mirror mop mug napkin nursery oven pan pantry pillow pillowcase plate platter porch
      pot quilt refrigerator rug saucepan saucer sheet shower sideboard silverware sink skillet sofa
      spatula spoon stool stove table tablecloth tablespoon teapot teaspoon telephone television
      toaster towel vase wall wardrobe washbasin washcloth wastebasket whisk window wok`,
  },
  jobs: {
    classes: `worker.1 professional.1 creator.2 scientist.1 entertainer.1 communicator.1 lawman.1
      businessperson.1 engineer.1 expert.1 leader.1 official.1 defender.1 intellectual.1`,
    words: `accountant actor admiral ambassador archaeologist architect artist astronomer auctioneer
      author baker ballerina barber beautician beekeeper biologist blacksmith bodyguard bookkeeper
      botanist bricklayer butcher butler caretaker carpenter cartoonist chef chemist
      choreographer cleaner.3 clerk clown coach cobbler comedian composer conductor cook cowboy
      dancer decorator dentist designer detective diplomat doctor dressmaker economist editor
      electrician engineer farmer firefighter fisherman florist gardener geologist goldsmith grocer
      hairdresser historian housekeeper illustrator inspector interpreter inventor janitor jeweler
      journalist judge juggler lawyer lecturer librarian lifeguard locksmith lumberjack machinist
      magician maid manager mason mathematician mayor mechanic.2 merchant midwife miller miner
      musician nanny navigator novelist nurse optician paramedic pediatrician photographer physicist
      pianist pilot playwright plumber poet politician porter postman potter priest professor
      programmer psychologist publisher rancher receptionist reporter sailor salesperson scientist
      sculptor secretary.2 senator shepherd.2 sheriff shoemaker shopkeeper singer soldier surgeon
      surveyor tailor teacher technician therapist translator tutor typist veterinarian waiter
      weaver welder writer zoologist`,
  },
  music: {
    classes: `musical_instrument.1 music.1 musician.1 musician.2 musical_notation.1
      musical_organization.1 musical_time.1 concert.1`,
    words: `accordion alto anthem aria bagpipe ballad band banjo baritone bassist bassoon bluegrass
      blues bongo bugle cantata carol castanets cellist cello chant choir chord chorus clarinet clef
      composer concert concerto conductor cornet cymbal disco ditty drum drummer duet ensemble
      fanfare fiddle fiddler flute flutist fugue glockenspiel gong guitar guitarist harmonica
      harmony harp harpist harpsichord jazz kazoo kettledrum lullaby lute lyre madrigal mandolin
      maraca marimba medley melody minstrel minuet musician note oboe octave opera orchestra organ.5
      organist overture percussion pianist piano piccolo polka prelude quartet quaver quintet
      ragtime rap reggae requiem rhythm saxophone scale serenade singer sitar solo soloist sonata
      song songwriter soprano symphony synthesizer tambourine tango tempo tenor trio trombone
      trumpet trumpeter tuba tune ukulele viola violin violinist vocalist waltz xylophone zither`,
  },
  nature: {
    classes: `geological_formation.1 body_of_water.1 atmospheric_phenomenon.1 celestial_body.1
      land.4 geological_phenomenon.1 geographical_area.1 vegetation.1 rock.1 soil.2
      atmospheric_electricity.1 sunlight.1 aerosol.1 wetland.1`,
    words: `archipelago asteroid aurora bay bayou beach blizzard bog boulder breeze brook canyon
      cave cavern clay cliff cloud cloudburst coast continent cove crag crater creek cyclone delta
      deluge desert dew downpour drizzle dune earthquake estuary fjord flood fog.1 foothill forest
      frost gale geyser glacier glade glen gorge grassland grotto grove gulf gully gust hail haze
      highland hill hillside hurricane iceberg inlet island isthmus jungle knoll lagoon lake
      lightning marsh meadow mist monsoon moon moor mountain mud oasis ocean pebble peninsula
      planet.3 plateau pond prairie precipice puddle quicksand rain rainfall rainstorm ravine reef
      ridge river riverbank rock sand sandstorm savanna sea seashore shore sleet snow snowfall
      snowstorm squall star storm strait stream sun.4 sunrise sunset sunshine swamp tempest
      thunderbolt thunderstorm tornado tributary tundra typhoon valley volcano waterfall weather
      whirlwind wilderness wind woodland`,
  },
  places: {
    classes: "structure.1 facility.1 geographical_area.1 workplace.1 port.1 geological_formation.1",
    words: `abbey airfield airport apartment aquarium arena auditorium bakery ballroom bank.9 barn
      barracks battlefield bazaar beach bookstore boutique bridge bungalow cabin.2 cafe cafeteria
      campsite campus canteen castle.2 cathedral cemetery chalet chapel church cinema city classroom
      clinic clubhouse college convent cottage countryside courthouse.2 courtyard dairy delicatessen
      depot diner dormitory drugstore dungeon.2 embassy factory fairground farm farmhouse fort
      fortress foundry gallery.3 garage garden greenhouse grocery gym gymnasium hangar harbor
      headquarters hospital hostel hotel house hut.2 inn jail kennel laboratory laundry library.5
      lighthouse mall manor mansion marina market.5 marketplace mill monastery mosque motel museum
      observatory office orchard orphanage pagoda palace park penthouse pharmacy planetarium
      playground plaza port prison racetrack ranch refinery resort restaurant rink salon.2 sauna
      school shipyard shop shrine skyscraper spa stable stadium station store studio supermarket
      synagogue temple theater tower town university villa village vineyard warehouse workshop zoo`,
  },
  plants: {
    classes: "plant.2 plant_part.1",
    words: `acacia acorn alder alfalfa aloe aspen aster azalea bamboo barley basil beech begonia
      birch blossom bracken.2 bramble branch bud bulrush bush buttercup cactus camellia carnation
      catnip cedar chestnut chrysanthemum.2 clover conifer cornflower.2 cotton cowslip crocus
      cypress daffodil dahlia daisy dandelion dogwood elm eucalyptus evergreen fern fir flax flower
      foxglove fuchsia gardenia geranium gorse grapevine grass hawthorn hazel.3 heather herb
      hibiscus hickory holly honeysuckle hyacinth hydrangea iris ivy jasmine larch laurel
      lavender leaf lilac lily lotus magnolia mahogany maize mangrove maple marigold mint mulberry
      nettle oak orchid palm papyrus parsley peony petal petunia pine poinsettia poplar poppy
      primrose reed rhododendron root rose rosemary sage sapling seed.2 seedling shamrock shrub
      snapdragon spearmint spruce sunflower sycamore teak thistle thyme tree tulip twig vine violet
      walnut.3 weed wheat willow wisteria yew yucca`,
  },
  sports: {
    classes: `sport.1 game.1 sports_equipment.1 game_equipment.1 athlete.1 contest.1
      sports_implement.1 martial_art.1 exercise.1 official.2 stadium.1 club.3 contestant.1`,
    words: `acrobatics aerobics archery athlete athletics badminton ball barbell baseball basketball
      bat.5 batsman billiards bobsledding bowler boxing catcher championship champion chess cricket
      cricketer croquet curling cycling darts decathlon discus diver diving dumbbell fishing
      football footballer goal goalie goalkeeper golf golfer gymnast gymnastics handball.2 hockey.2
      hurdler javelin jogging judo karate lacrosse linebacker marathon match
      netball outfielder pentathlon pitcher playoff polo putter quarterback race.2 racing racket
      racquetball.2 referee regatta relay rounders rowing rugby runner.6 semifinal shuttlecock
      skateboarding skater skating skier skiing skittles slalom sledding snorkeling
      soccer softball.2 sprinter squash stadium steeplechase striker sumo surfing swimmer swimming
      tennis tournament trampoline umpire volleyball weightlifter weightlifting wicket wrestling
      yoga`,
  },
  tools: {
    classes: `implement.1 fastener.2 measuring_instrument.1 machine.1 holding_device.1
      optical_instrument.1 scientific_instrument.1 ladder.1 block.1 handcart.1 mechanical_device.1`,
    words: `anvil auger.2 awl axe barometer broom brush calipers chainsaw chisel clamp cleaver
      clippers clothespin corkscrew crayon crowbar drill eraser file gauge gavel gimlet grindstone
      hacksaw hairbrush hammer.2 handsaw harpoon harrow hatchet highlighter hoe hook.5 hourglass
      jack jackhammer jackknife jigsaw knife ladder lathe lever mallet.3 micrometer microscope mop
      mower nail needle padlock paintbrush pen pencil penknife pestle.3 pickax pin pincers pitchfork
      plane pliers plow plunger pocketknife pulley pump rake rasp ratchet razor rivet ruler sander
      saw scalpel scissors scraper scythe sextant sharpener shears shovel sickle sledgehammer
      spanner spatula staple stapler stepladder stopwatch telescope thermometer thumbtack toothbrush
      trowel tweezers vise wedge wheelbarrow whisk wrench yardstick`,
  },
  transport: {
    classes: "conveyance.3",
    words: `aircraft airliner airplane airship ambulance automobile balloon barge battleship bicycle
      bike.2 biplane blimp boat bobsled.2 boxcar buggy bulldozer bus cab.3 caboose camper canoe car
      caravan carriage.2 cart catamaran chariot.2 coach.5 convertible dinghy dogsled ferry forklift
      freighter frigate galleon galley glider gondola.2 hatchback helicopter houseboat hovercraft
      hydrofoil icebreaker jeep jet jetliner kayak lifeboat limousine liner locomotive lorry.2
      minibus minivan moped motorbike motorboat motorcycle pickup plane pram rickshaw rocket rowboat
      sailboat schooner scooter.2 seaplane sedan ship shuttle skateboard sled sleigh sloop
      snowmobile snowplow spacecraft spaceship speedboat stagecoach steamboat steamroller steamship
      streetcar stroller submarine tandem tank tanker taxi toboggan tractor trailer train tram.3
      trawler tricycle trolley truck tugboat unicycle van.5 wagon warship yacht`,
  },
};
